tech-levels:
  gurps: { from: 6, to: 11 }
  exp: { from: 7, to: 13 }

# Ways of getting at any contraption, so they point to no purpose.
skills:
  [
    Mechanic,
    Engineer,
    Weird Science,
    Machinist,
    Electrician,
    Electronics Operation,
    Electronics Repair,
    Physics,
    Chemistry,
    Alchemy,
    Thaumatology,
    Archaeology,
    Traps,
    Lockpicking,
    Scrounging,
    Search,
    Observation,
  ]

# Any purpose may give any impression, so none hints at one.
impressions:
  - You would feel happier standing behind it, if you could tell which side that was.
  - It has the air of something that always had to get up very early.
  - It looks like something that has been explained to a great many customs officers.
  - You have a feeling that you should have made an appointment.
  - It gives you the feeling that this will not hurt a bit, and you do not believe it.
  - Somebody once took this very seriously, probably in a special hat.
  - Somebody has gone to a good deal of trouble to remove the maker's name.
  - It looks innocent, in the way that takes practice.
  - You feel that you ought to be wearing goggles, and that its last owner never did.
  - Whatever it looks like, it has the manner of something that earned its living.
  - You notice that everyone has lowered their voice.
  - It has been left to several people in wills, and not always by friends.
  - It has the look of something that won second prize, and has never got over it.
  - There was once a book of instructions. You can tell from the scorch mark.
  - It has been taken back to the shop at least twice.
  - You have the feeling that it has been expecting somebody taller.
  - It was put down in a hurry, by somebody who meant to come straight back.
  - It has only ever been dropped once, and it remembers by whom.
