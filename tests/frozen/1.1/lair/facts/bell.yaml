# yaml-language-server: $schema=../schemas/facts.json
name: The abbey's bell keeps the mountain asleep
notes: >-
  Three dusks without it and [[Mount Cinder]] stirs. [[Keywarden Orm]] knows, and [[Hob Tanner]] has
  it in his grandfather's diary.
secret: true
