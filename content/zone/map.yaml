# yaml-language-server: $schema=../../schemas/zone-pack.json
# The ground, and the places on it. A hex is COL,ROW from 0,0 at the top left.
terrains:
  road: {name: Road, aliases: [дорога], symbol: "=", cost: 1, style: bright_white}
  field: {name: Field, aliases: [поле], symbol: ".", cost: 2, style: yellow}
  forest: {name: Forest, aliases: [лес], symbol: "%", cost: 2, style: green}
  hills: {name: Hills, aliases: [холмы], symbol: "^", cost: 3, style: white}
  marsh: {name: Marsh, aliases: [болото], symbol: ":", cost: 4, style: cyan}
  water: {name: Water, aliases: [вода], symbol: "~", style: blue}
  ravine: {name: Ravine, aliases: [овраг], symbol: "#", style: bright_black}
  glass: {name: Fused glass, aliases: [стекло], symbol: "*", cost: 6, style: magenta}

maps:
  zone:
    name: The Zone
    aliases: [Зона]
    grid:
      #  0 1 2 3 4 5 6 7 8 9 10  12  14  16
      - "% % ^ ^ ^ % % . . ~ : ^ # # # # # #"   # 0
      - " % . ^ % % . . % ~ : . ^ # * * * # ^"  # 1
      - ". . . % . . = = = = . ^ # * # * # ^"   # 2
      - " ~ . % % . = . % ~ = . ^ . * # # ^ ^"  # 3
      - "~ ~ . % . = . . ~ . = = = # # % % ^"   # 4
      - " ~ : . . = = . . ~ : . . = . % % % %"  # 5
      - ": . . = = . = . ~ ~ : . . = . . . ."   # 6
      - " : % = % % . = = = = = = = = = = . :"  # 7
      - "% % = % . . . ^ ^ ~ . % = . % . : :"   # 8
      - " . = . . % % ^ ^ ^ ~ % = % % . . : ~"  # 9
      - ". = = = = = = = = = = = . % ^ . ~ ~"   # 10
      - " . . = . . : : . . ~ . . . ^ ^ # ~ ~"  # 11
      - "% . . = . : ~ : . ~ ~ . % % ^ # : ~"   # 12
      - " % % . = . . ~ ~ ~ ~ : : . % % ^ : :"  # 13
    entrance: "12,3"
    epicentre: ["13,3", "13,2", "13,1", "14,1", "15,1", "15,2"]

places:
  village:
    name: Village
    aliases: [Посёлок]
    text: Twelve houses, one generator and a council that pays in used notes.
    type: base
    hex: "1,10"
    symbol: V
  military-base:
    name: Military Base
    aliases: [Военная база]
    text: The cordon's last garrison. It deals with people whose names it has heard.
    type: base
    hex: "5,5"
    symbol: M
  laboratory:
    name: Laboratory
    aliases: [Лаборатория]
    text: Prefabs on stilts, a deep budget and no questions about methods.
    type: base
    hex: "13,7"
    symbol: L
  tower:
    name: Tower
    aliases: [Башня]
    text: A water tower on a hill. It has more stairs inside than fit.
    colour: green
    hex: "8,9"
    symbol: To
  mill:
    name: Old Mill
    aliases: [Мельница]
    text: The sails turn against the wind, and the flour is always warm.
    colour: green
    hex: "4,8"
    symbol: Mi
  depot:
    name: Bus Depot
    aliases: [Автобаза]
    text: Forty buses wait with their doors open for an evacuation that went on foot.
    colour: green
    hex: "3,13"
    symbol: De
  pump-house:
    name: Pump House
    aliases: [Насосная]
    text: Still pumping. Nobody has found the other end of the pipe.
    colour: green
    hex: "1,6"
    symbol: Pu
  chapel:
    name: Drowned Chapel
    aliases: [Часовня]
    text: Sunk to the windows. The bell rings a minute before it rains.
    colour: green
    hex: "7,12"
    symbol: Ch
  camp:
    name: Summer Camp
    aliases: [Лагерь]
    text: The bugle sounds reveille every morning, and the beds are made.
    colour: green
    hex: "2,3"
    symbol: Ca
  quarry:
    name: Quarry
    aliases: [Карьер]
    text: A little deeper at each visit, though the diggers rusted solid long ago.
    colour: yellow
    hex: "2,1"
    symbol: Qu
  radar:
    name: Radar Field
    aliases: [Радар]
    text: The dishes turn to follow you.
    colour: yellow
    hex: "6,1"
    symbol: Ra
  cement-works:
    name: Cement Works
    aliases: [Цементный завод]
    text: Grey dust on everything, and the statues were not made here.
    colour: yellow
    hex: "10,5"
    symbol: Ce
  elevator:
    name: Grain Elevator
    aliases: [Элеватор]
    text: Nine silos of wheat that sprouted in the dark and kept going.
    colour: yellow
    hex: "11,12"
    symbol: El
  sanatorium:
    name: Sanatorium
    aliases: [Санаторий]
    text: The mud baths are occupied.
    colour: yellow
    hex: "15,9"
    symbol: Sa
  bunker:
    name: Bunker
    aliases: [Бункер]
    text: Built to keep things out. The dents in the door are on the inside.
    colour: red
    hex: "10,1"
    symbol: Bu
  sawmill:
    name: Sawmill
    aliases: [Лесопилка]
    text: The forest has come to see where it was taken.
    colour: red
    hex: "16,5"
    symbol: Sw
  shaft:
    name: Shaft Nine
    aliases: [Девятая шахта]
    text: The cage goes down for four minutes and comes up in one.
    colour: red
    hex: "14,12"
    symbol: Sh
  materializer:
    name: Materializer
    aliases: [Материализатор, Epicentre, Epicenter, Эпицентр]
    text: It gives you what you came for. Be sure that you know what that is.
    type: landmark
    hex: "15,2"
    symbol: "@"
