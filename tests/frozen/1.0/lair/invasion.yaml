# yaml-language-server: $schema=schemas/invasion.json
party: bellringers
way_in: entrance
visited: []
rested: []
barred: []
waiting: []
rolling_again: false
met: []
spent: []
starts: {}
posts: {}
aware: []
engaged: false
