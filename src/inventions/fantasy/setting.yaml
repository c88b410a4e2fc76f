tech-levels:
  gurps: { from: 1, to: 3 }
  exp: { from: 2, to: 6 }

# Ways of getting at any old wonder, so they point to no purpose. All can be learnt at TL3.
skills:
  [
    Occultism,
    Thaumatology,
    Hidden Lore,
    Alchemy,
    Ritual Magic,
    Symbol Drawing,
    History,
    Research,
    Connoisseur,
    Traps,
    Lockpicking,
    Scrounging,
    Search,
    Observation,
  ]

# Any purpose may give any impression, so none hints at one.
impressions:
  - It was old when somebody's grandmother was told not to touch it.
  - You have wiped your hands before picking it up, without deciding to.
  - Whoever made it made only one, and was never quite the same.
  - It has been wrapped and unwrapped so often that the cloth has taken its shape.
  - You feel like the youngest of three, at the point in the tale where the other two have failed.
  - Kings have asked to see it, and been told that it was lost.
  - There is a right way to ask it, and the last person who knew has not been by for some time.
  - Poor people kept this, through years when selling it would have saved them.
  - It lies in your hands as if it had been on its way to them all along.
  - For a moment everything else that you own looks newly made and rather thin.
  - Someone once needed it very badly. The need has not altogether worn off.
  - It has been thrown away at least once, by a person who then went back for it.
  - The world had fewer rules when this was made, and nobody has told it of the new ones.
  - You would not care to be the one who broke it.
