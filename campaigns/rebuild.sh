#!/bin/sh
# Makes the example campaigns again, in the folder that holds this script.
set -e
cd "$(dirname "$0")"
rm -rf starter zone-midgame

wo init starter --name "Cinder Hole" --sandbox
tablekeep run starter.tk -C starter

zone init zone-midgame --name "Past the cordon" --seed 11 \
    --player Ann=doctor --player Bob=rhino --bot Cy=bruiser --first ann
tablekeep run zone-midgame.tk -C zone-midgame
