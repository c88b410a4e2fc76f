tech-levels:
  gurps: { from: 4, to: 8 }
  exp: { from: 5, to: 12 }

# Ways of getting at any uncanny thing, so they point to no purpose.
skills:
  [
    Occultism,
    Hidden Lore,
    Thaumatology,
    Research,
    Archaeology,
    Anthropology,
    History,
    Connoisseur,
    Weird Science,
    Alchemy,
    Mechanic,
    Traps,
    Lockpicking,
    Search,
    Observation,
  ]

# Any purpose may give any impression, so none hints at one.
impressions:
  - The dust has settled everywhere but on it, and for a hand's breadth all round.
  - It has been thrown away many times, by people who went to some trouble.
  - You are sure that it was facing the other way.
  - It has been wiped clean, thoroughly, and more often than dirt would account for.
  - The auction ticket is still on it. The price has been lowered six times, and then a minus sign added.
  - You have already begun thinking of it as yours.
  - It is slightly warm, like a chair that someone has just left.
  - None of you wants to be the one who has it behind them.
  - Its last owner packed it in a great deal of straw, and addressed it to nobody.
  - You recognise it, and you have certainly never seen it before.
  - It is heavier when you carry it towards the way out.
  - Someone has tied a sprig of rowan to it, and someone else has tried to pick the knot.
  - When you look away, you cannot remember what size it is.
  - It was not hidden. It was left where a person like you would come across it.
  - A museum number has been painted on it, and the museum denies having had one that high.
  - You find that you have been standing here rather longer than you thought.
