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
alegreya:
  regular: alegreya/Alegreya_500Medium.ttf
  bold: alegreya/Alegreya_700Bold.ttf
  italic: alegreya/Alegreya_500Medium_Italic.ttf
  bold_italic: alegreya/Alegreya_700Bold_Italic.ttf
atkinson:
  regular: atkinson-hyperlegible/AtkinsonHyperlegible_400Regular.ttf
  bold: atkinson-hyperlegible/AtkinsonHyperlegible_700Bold.ttf
  italic: atkinson-hyperlegible/AtkinsonHyperlegible_400Regular_Italic.ttf
  bold_italic: atkinson-hyperlegible/AtkinsonHyperlegible_700Bold_Italic.ttf
comic:
  regular: comic-neue/ComicNeue_400Regular.ttf
  bold: comic-neue/ComicNeue_700Bold.ttf
  italic: comic-neue/ComicNeue_400Regular_Italic.ttf
  bold_italic: comic-neue/ComicNeue_700Bold_Italic.ttf
oswald:
  regular: oswald/Oswald_500Medium.ttf
  bold: oswald/Oswald_700Bold.ttf
orbitron:
  regular: orbitron/Orbitron_500Medium.ttf
  bold: orbitron/Orbitron_700Bold.ttf
bangers: {regular: bangers/Bangers_400Regular.ttf}
rye: {regular: rye/Rye_400Regular.ttf}
creepster: {regular: creepster/Creepster_400Regular.ttf}
arabic:
  regular: noto-naskh-arabic/NotoNaskhArabic_400Regular.ttf
  bold: noto-naskh-arabic/NotoNaskhArabic_700Bold.ttf
hebrew:
  regular: noto-sans-hebrew/NotoSansHebrew_400Regular.ttf
  bold: noto-sans-hebrew/NotoSansHebrew_700Bold.ttf
devanagari:
  regular: noto-sans-devanagari/NotoSansDevanagari_400Regular.ttf
  bold: noto-sans-devanagari/NotoSansDevanagari_700Bold.ttf
thai:
  regular: noto-sans-thai/NotoSansThai_400Regular.ttf
  bold: noto-sans-thai/NotoSansThai_700Bold.ttf
