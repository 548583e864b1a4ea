#!/bin/sh
# Makes zone-midgame/ in the current folder: two people and a bot, sixteen rounds in.
set -e
zone init zone-midgame --name "Past the cordon" --seed 11 --player Ann=doctor --player Bob=rhino --bot Cy=bruiser --first ann
cd zone-midgame
zone buy pistol hard-hat medkit -m "Ann sells her stethoscope and buys what the Zone respects."
zone buy berdan helmet medkit --as bob -m "Bob takes the old rifle from over the bar."
zone contract draw
zone contract accept
zone move -m "Out through the gate before the generator starts."
zone auto --to-end --rounds 16 -m "A long autumn of contracts."
