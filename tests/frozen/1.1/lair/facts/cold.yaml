# yaml-language-server: $schema=../schemas/facts.json
name: Mount Cinder has been cold for three hundred years
