format: 1
id: oddities
name: Oddities
version: 1.0.0
game: zone
credits: Written for Tablekeep's tests. Each card tries a different part of the effect language.
