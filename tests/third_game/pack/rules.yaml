rules:
  scoring: {points: 2}
