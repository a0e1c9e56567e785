# The fonts that a kit can name. A style that a family lacks is drawn with its nearest one.
sans:
  regular: source-sans/SourceSans3-Regular.ttf
  bold: source-sans/SourceSans3-Bold.ttf
  italic: source-sans/SourceSans3-It.ttf
  bold_italic: source-sans/SourceSans3-BoldIt.ttf
serif:
  regular: eb-garamond/EBGaramond_500Medium.ttf
  bold: eb-garamond/EBGaramond_700Bold.ttf
  italic: eb-garamond/EBGaramond_500Medium_Italic.ttf
  bold_italic: eb-garamond/EBGaramond_700Bold_Italic.ttf
cinzel: {regular: cinzel/Cinzel_700Bold.ttf}
fell: {regular: im-fell-english-sc/IMFellEnglishSC_400Regular.ttf}
pirata: {regular: pirata-one/PirataOne_400Regular.ttf}
audiowide: {regular: audiowide/Audiowide_400Regular.ttf}
russo: {regular: russo-one/RussoOne_400Regular.ttf}
symbols: {regular: noto-symbols/NotoSansSymbols-Regular.ttf}
symbols-2: {regular: noto-symbols/NotoSansSymbols2-Regular.ttf}
