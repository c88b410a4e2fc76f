tech-levels:
  gurps: { from: 9, to: 12 }
  exp: { from: 10, to: 16 }

# Ways of getting at any relic, so they point to no purpose.
skills:
  [
    Electronics Operation,
    Electronics Repair,
    Computer Operation,
    Engineer,
    Mechanic,
    Electrician,
    Physics,
    Weird Science,
    Archaeology,
    Anthropology,
    Cryptography,
    Linguistics,
    Scrounging,
    Search,
    Observation,
  ]

# Any purpose may give any impression, so none hints at one.
impressions:
  - It has been on standby for longer than your people have had a name.
  - Whoever made it assumed that everybody would always know what it was.
  - It is the only thing here that is not broken, and it makes the rest look worse.
  - Three different tribes have painted their sign on it, and each has crossed out the last.
  - It was either priceless or given away free. There is no longer any way to tell.
  - You have the sense of being checked against a list, and let through on a technicality.
  - It was packed with great care by someone who left everything else behind.
  - There were once millions of these. You may be looking at the last.
  - It was not designed for you, but it seems prepared to make allowances.
  - A trader would give you a mule for it, and leave before you changed your mind.
  - Nothing about it is decoration, including the parts that look like decoration.
  - Its last service was due on a date in a calendar that nobody keeps.
  - Somebody has tried to open it with an axe, and later, with an apology.
  - It makes everything that you own feel home-made.
