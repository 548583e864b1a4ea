# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The six ways to go about a raid (W27), and how blowback judges each of them afterwards.
raid_plans:
  ambush:
    name: Ambush
    aliases: [засада]
    text: Lie in wait, and come out of it with few losses.
    questions:
      - What hides you until they are close?
      - What has made them careless today?
    review:
      bad: You were badly mauled
      even: You took a few wounds
      good: You came away without a scratch
  assault:
    name: Assault
    aliases: [штурм]
    text: Go in by force, and rout everyone who resists.
    questions:
      - Which spot takes the first blow?
      - Who is at the front, and who hangs back?
    review:
      bad: Plenty of them were still standing
      even: Most of them died or ran
      good: You left nobody to fight
  negotiation:
    name: Negotiation
    aliases: [переговоры]
    text: Bargain, bully or lie, and keep it from coming to blows.
    questions:
      - On whose ground do you meet?
      - What do you put on the table, and do you mean it?
    review:
      bad: It ended in bloodshed
      even: Hands went to hilts, but everyone lived
      good: They danced to your tune from start to finish
  stealth:
    name: Stealth
    aliases: [скрытность]
    text: Creep in and out again, unseen.
    questions:
      - Which way in have they forgotten to watch?
      - Is it darkness, weather or a crowd that covers you?
    review:
      bad: They know exactly who came
      even: Someone glimpsed you, and you covered it up
      good: Nobody knows that you were there
  strike:
    name: Strike
    aliases: [удар]
    text: Smash, grab and run, with no detours.
    questions:
      - What stands between you and the prize?
      - How will you know that it is time to run?
    review:
      bad: You forgot what you came for
      even: You stopped once or twice on the way
      good: Straight in and straight out
  trickery:
    name: Trickery
    aliases: [обман]
    text: Fool them into doing it for you, and stay unsuspected.
    questions:
      - What must they believe?
      - What is the bait?
    review:
      bad: They were never fooled
      even: They went along, with doubts
      good: They swallowed it whole
