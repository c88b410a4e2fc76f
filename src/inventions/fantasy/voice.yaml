titles:
  injury: 🩸 Blood is drawn
  cosmetic: 🍂 Touched in passing
  embarrassment: 🪢 A small enchantment
  nothing: 🕯️ It keeps its counsel
  demonstration: ✨ The old power wakes
  primary: 🗝️ It knows your hand
  serendipity: 🌟 More than its maker knew
  damaged: ⚡ An ill omen

mishaps:
  injury:
    - An old ward, set against some other thief, makes do with {who}.
    - Three thin cuts open on {who}, side by side, under cloth that is quite whole.
    - For one heartbeat it weighs as much as a millstone, and {who} has a foot beneath it.
    - A cold from the bottom of some ancient winter bites {who} to the bone.
    - "{who} is struck across the face, as a servant might have been in its maker’s day."
    - A letter of no known alphabet rises on {who} as a blister.
    - Something unseen takes {who} by the wrist, and turns it further than it goes.
    - An elf bolt hisses out of the empty air. {who} picks out a flint no bigger than a barleycorn.
    - Every hurt that {who} had as a child comes back at once.
    - It draws one long breath, and takes it out of {who}.
  misfire:
    - It has waited an age to be asked, and it answers {who} with all its strength.
    - The charm comes out crooked, and {who} is standing at the bend.
    - It mistakes {who} for someone against whom it was warned.
    - Half of an old rite is performed by accident. {who} stands in for the other half.
    - The power goes round the company like a dealt card, and stops at {who}.
    - Everyone turns to look at {who}, without knowing why. Then it comes.
    - What was bound in it gets one arm free, and {who} is within reach.
    - There were words for turning it aside. {who} does not know them.
    - It keeps its ancient promise to the letter, and {who} has the misfortune to receive it.
    - The world wrinkles like a pulled cloth, and the crease runs through {who}.
  cosmetic:
    - A pale breath passes over {who}, and leaves a smell of old incense.
    - Hoar frost furs {who} from head to foot, and slides off in a sheet.
    - All the colour runs out of the clothes on {who}, and soaks into the ground.
    - "{who} has a new freckle for each star of some forgotten constellation."
    - Cobweb settles over {who}, as thick as a century could spin it.
    - A wind that touches nobody else ties {who} a headful of elflocks.
    - "{who} blinks, and until evening has eyes of two different colours."
    - Every hem that {who} is wearing frays by twenty years.
    - A grey handprint appears on {who}. It has six fingers.
    - Tarnish runs over {who} like a blush, and blackens each buckle and pin.
  embarrassment:
    - "{who} is held fast to it until somebody asks it humbly to let go."
    - For a while {who} cannot bear to have anyone else touch it.
    - "{who} is compelled to kneel to it, and is not given leave to rise."
    - A dropped pinch of dust has to be counted, grain by grain. {who} cannot explain why.
    - "{who} steps away from it three times, and arrives back at it three times."
    - Every garment on {who} is suddenly inside out.
    - "{who} cannot tell left from right until somebody ties a thread on one wrist."
    - A ring appears in the dust round {who}, who cannot cross until a friend scuffs it out.
    - "{who} lets go of it, but the fingers will not unbend for a hundred heartbeats."
    - An old court dance gets into the legs of {who}, with all the bows.
  nothing:
    - It has outwaited dynasties, and it outwaits {who}.
    - "{who} tries a charm learnt in the nursery. It was for warts."
    - Something in it considers {who}, and withdraws.
    - The signs all seem about to make sense. Then a cloud moves, and they are scratches.
    - "{who} walks round it sunwise, then widdershins, and is back at the start."
    - A hush falls, of the kind that comes before a marvel. No marvel comes.
    - It is waiting for some other hand, and {who} will not do.
    - Salt, spit and rowan are tried in turn. It has met them all before.
    - "{who} has the answer for an instant, and is left with only the shape of it."
    - Some part of the rite is missing, and has been for a long time.
  activated:
    - Some chance gesture was the right one. After all these years, it obeys.
    - The air thickens like honey, and the old work begins.
    - "{who} feels it wake, as one feels a stare across a hall."
    - Marks that had worn away come back sharp, one after another.
    - A note sounds, so deep that it is mostly felt in the knees.
    - It takes {who} for its master, and does not wait for orders.
    - A stillness spreads from it for a mile around. It has begun.
    - The dust of ages stands up off it in a ring.
    - A pulse starts in it, slow as an ox’s, and gathers pace.
    - Whatever was tied in it slips the knot, and {who} is left holding the end.
  damaged:
    - It gives a small cry, such as no made thing should.
    - A shiver goes through it, and {who} thinks of a thread being bitten off.
    - For a moment it looks every year of its age.
    - Far inside, something is set down hard.
    - There is a smell of struck flint, and a long, offended stillness.
    - Its shadow flinches, though the thing itself has not moved.
    - "{who} hears a crack, and can find no place where it might have been."
    - A sigh goes out of it. That may have been some of its virtue, or only air.
    - It turns cold, and is a long while coming back.
    - Everyone feels, briefly, that they have had bad news.

props:
  - the last dry cloak
  - a shield that had come through three wars
  - the stewpot
  - the best saddle
  - the only map
  - a wayside saint of painted wood
  - the last sack of meal
