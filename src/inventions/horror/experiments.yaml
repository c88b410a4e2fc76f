# A result is told for every purpose with that answer, so it says no more than the answer does.

- id: dead
  label: Does it deal with anything already dead?
  scene: Carry it in through the churchyard gate, and wait.
  yes: The quiet changes. It is the quiet of a room in which you have been announced.
  no: The graves are only graves. You are surprised at how relieved you are.
  facts: { yes: Deals with the dead, no: Nothing to do with the dead }

- id: user
  label: Is it meant to work on its own user?
  scene: Sit alone with it, and lay your bare hand on top.
  yes: Something goes over you slowly, like fingers learning a face.
  no: It puts up with your hand. You are not the one it is thinking about.
  facts: { yes: Works on its user, no: Not for use on yourself }

- id: sound
  label: Is a voice or a sound part of its job?
  scene: Stop the clock, hold your breath and listen.
  yes: Very near your ear, a pair of lips comes unstuck.
  no: There is only your own blood going round. You start the clock again.
  facts: { yes: Uses a voice or sound, no: No voice or sound }

- id: night
  label: Do night, darkness or sleep come into it?
  scene: Sit up with it until three, with the lamp turned out.
  yes: Some time after midnight, you realise that you are not the only one sitting up.
  no: The hours go by, and it is just what it was at noon.
  facts: { yes: "Night, darkness or sleep", no: "No night, darkness or sleep" }

- id: house
  label: Does its work need a house or a room?
  scene: Borrow the key of a place that has long been to let.
  yes: As you carry it over the step, every door upstairs clicks open.
  no: You show it all three floors. It might as well be in a field.
  facts: { yes: Needs a house or room, no: Needs no house or room }

- id: water
  label: Does water come into it?
  scene: Set a full basin beside it, and let the surface settle.
  yes: The water creeps up the near side of the basin, and stays there.
  no: The water lies flat. By morning there is dust on it.
  facts: { yes: Water comes into it, no: No water }

- id: beast
  label: Do animals of any kind come into it?
  scene: Leave it in the barn, and watch through a crack.
  yes: Everything with legs, down to the woodlice, turns to face it.
  no: The barn goes on rustling and chewing. A hen settles against it.
  facts: { yes: Animals come into it, no: No animals }

- id: far
  label: Does its work reach for miles?
  scene: Post a friend three parishes off, with a watch and a notebook.
  yes: At the minute when you touched it, she wrote "Please stop".
  no: Her page is blank, but for the time of the last train.
  facts: { yes: Reaches for miles, no: Works only nearby }

- id: learn
  label: Is it meant for finding something out?
  scene: Stand before it, and think of a thing that you have never dared ask.
  yes: It has the stillness of a doctor who has seen the results.
  no: It has nothing to tell you. You may go on not knowing.
  facts: { yes: Finds something out, no: Finds nothing out }

- id: guard
  label: Is it meant to protect or heal anyone?
  scene: Put it in the lap of someone who has been afraid for years.
  yes: Her shoulders come down. It takes two of you to get it back.
  no: She holds it politely, and goes on watching the door.
  facts: { yes: Protects or heals, no: Neither protects nor heals }

- id: harm
  label: Is it meant to do someone harm?
  scene: Lean close, and tell it about somebody you hate.
  yes: You say far more than you meant to. It is a wonderful listener.
  no: It gives you no encouragement, and you trail off, ashamed.
  facts: { yes: Meant to do harm, no: Not meant to do harm }

- id: fool
  label: Is it meant to deceive, or to hide anyone?
  scene: Show it to a retired fraud, who knows all the ways.
  yes: She looks for a long time, and says that she only ever pretended to be that good.
  no: She says that it is perfectly honest, and asks you to take it away.
  facts: { yes: Deceives or hides, no: Neither deceives nor hides }

- id: body
  label: Does it change or mend a living body?
  scene: Tie a paring of your thumbnail to it overnight.
  yes: By morning it has grown, and not in the way that nails do.
  no: The paring is still a paring. You count your fingers anyway.
  facts: { yes: Alters a living body, no: Alters no living body }

- id: write
  label: Does writing come into it?
  scene: Shut it in a desk with ink and clean paper.
  yes: The paper is still blank, but the ink is lower and the pen is warm.
  no: Nothing in the desk has been touched. You check the backs of the sheets.
  facts: { yes: Writing comes into it, no: No writing }

- id: moves
  label: Is travel or a journey part of its job?
  scene: Sift flour all round it, lock up and come back later.
  yes: A track crosses the flour. You cannot tell whether it is coming or going.
  no: The flour lies as smooth as a sheet over a face.
  facts: { yes: Involves a journey, no: No journey }

- id: crowd
  label: Does it involve many people, alive or dead?
  scene: Take it to evensong, and sit at the back.
  yes: Row by row, the whole congregation rubs the back of its neck.
  no: Not a head turns. The psalm ends with as many voices as it began with.
  facts: { yes: Involves many people, no: Does not involve many people }

- id: glass
  label: Is a mirror, reflection or portrait needed?
  scene: Walk it down a gallery hung with mirrors and old faces.
  yes: At the far end you look back. Something in one of the frames has leaned out to see.
  no: Everything stays flat in its frame, yourself included.
  facts: { yes: Needs a mirror or portrait, no: No mirror or portrait }

- id: fire
  label: Does a fire or a flame come into it?
  scene: Strike a match, and bring it slowly closer.
  yes: The flame bows to it, and burns on long after the wood is gone.
  no: The match burns down to your fingers in the ordinary way.
  facts: { yes: Fire or flame, no: No fire or flame }
