# Bare walls and squares, for players to decorate.
kind: arena
title: {fr: Arène, en: Arena}
fold: gatehouse
square: 22
door: {width: 40, height: 60, hinge: left}
inside: {floor: blank, walls: blank}
outside: {floor: blank, walls: blank}
dimensions: true
