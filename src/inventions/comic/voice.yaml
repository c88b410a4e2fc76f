titles:
  injury: 🩸 It bites
  cosmetic: 💨 A close call
  embarrassment: 😳 How awkward
  nothing: 🦗 Nothing happens
  demonstration: ✨ So that is what it does
  primary: 🎯 Got the knack
  serendipity: 🌟 Solved, and then some
  damaged: 🔨 That did not sound good

mishaps:
  injury:
    - A fat blue spark looks round for a moment, and settles on {who}.
    - Something small pings off it, ricochets twice and finds {who}.
    - It jerks without warning, and catches {who} on the exact point of the elbow.
    - A thread of scalding vapour comes from nowhere in particular, and {who} is standing there.
    - It turns out to have one very sharp edge. {who} finds it in passing.
    - It gives a crack like a whip. {who} leaps clear, and lands badly.
    - It lurches sideways, and {who} stops it with a shin.
    - A wave of cold rolls off it, and {who} loses some skin to a frozen buckle.
    - It lets out a note so high that nobody hears it. {who} gets the nosebleed.
    - It spits one drop of something, which goes through three layers of clothing to reach {who}.
  misfire:
    - It works perfectly for half a second, and {who} gets all of it.
    - There is a polite click. {who} is picked up and put down again some way off, hard.
    - Whatever it is meant to do, it does it to {who}, who was not built for it.
    - There is a flash, and {who} is lying down and smoking slightly.
    - It gathers itself and lets go. Nobody sees what hits {who}, but everybody hears it.
    - Nothing happens for just long enough that {who} leans in to look.
    - The air between it and {who} goes briefly solid.
    - It goes off with a thud that everyone feels in their boots, and {who} feels everywhere.
    - For an instant {who} is lit up from within, and does not enjoy it.
    - It does something quick and complicated. {who} folds up like a deckchair.
  cosmetic:
    - It coughs up a ring of soot, which fits {who} exactly.
    - There is a soft whump, and {who} has one eyebrow fewer.
    - A fine violet mist settles on {who}. It will probably wash out.
    - Every hair on {who} stands up, and shows no sign of getting tired.
    - It sneezes a century of dust over {who}.
    - A stray spark burns a neat row of holes in whatever {who} was fondest of wearing.
    - Something warm and oily lands on {who}, and smells of kippers.
    - A flash leaves {who} a shade paler down one side, clothes and all.
    - It sheds a puff of grey fluff, all of which prefers {who}.
    - A hot gust goes by, and leaves {who} looking dragged through a hedge.
  embarrassment:
    - "{who} is stuck to it by one hand, and then, after trying to push it off, by both."
    - One finger goes in easily. {who} spends some time pretending not to want it back.
    - "{who} gets a small jolt, and hiccups on every third word for a while."
    - It has got hold of a sleeve. {who} must either stay here or undress.
    - "{who} leans in to listen, and is now attached by the ear."
    - It makes a long, rude noise, and somehow makes it come from {who}.
    - A tingle runs up one arm, and {who} cannot stop winking.
    - "{who} gets a whiff of something, and speaks in a squeak until it wears off."
    - It clicks softly. {who} shrieks, dives for cover and has to walk all the way back.
    - One leg goes fast asleep, and {who} describes a slow half circle and sits down.
  nothing:
    - It hums, rises to a promising pitch, and thinks better of it.
    - "{who} finds something that moves, and works at it for a while. It is a bit of dirt."
    - Something clicks, and {who} looks up in triumph. It was a knee.
    - "{who} very nearly has it, and then somebody asks how it is going."
    - It grows slightly warmer, but only because {who} has been handling it.
    - "{who} tries the same thing again, harder. It ignores that too."
    - A faint light comes and goes. It may have been a reflection.
    - Everyone holds their breath. After a time, they have to stop.
    - "{who} goes round to look at it from the other side. It is just as baffling from there."
    - Something inside rolls slowly from one end to the other, and stays there.
  activated:
    - It shudders, catches and settles into a steady throb.
    - A hum starts somewhere below hearing, and climbs. {who} lets go, and it carries on.
    - It gives three rising notes, as if it had been asked for something, and begins.
    - Light leaks out of it along lines that nobody had noticed.
    - "{who} feels something give, and then a great many other things start to move."
    - It wakes with a jolt, and the dust jumps off it.
    - It ticks once, then twice, then too fast to count.
    - Everyone’s ears pop. It is certainly doing something now.
    - It grows warm and busy, and takes no more notice of {who}.
    - There is a long, indrawn whirr, like something getting ready after years of rest.
  damaged:
    - Something inside goes ping, and then, much later, tink.
    - There is a crunch, like a boot on a snail. {who} keeps very still.
    - It lets out a falling whine that ends in a cough.
    - It makes the noise of a cutlery drawer going downstairs, and looks just the same.
    - Something rattles that may always have rattled. {who} cannot remember.
    - There is a loud snap. Nothing falls off, so far.
    - It grinds, stops, and grinds again in a lower key.
    - A long creak runs through it, like ice on a pond.
    - It gives a shriek that sets every tooth on edge. {who} tries to look uninvolved.
    - There is a muffled twang, and a silence that could mean anything.

props:
  - the only comfortable chair
  - a blameless hatstand
  - tomorrow’s lunch
  - a borrowed lantern
  - the door, which had just been painted,
  - a pot plant that had survived everything else
  - the good teapot
