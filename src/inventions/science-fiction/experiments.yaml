# A result is told for every purpose with that answer, so it says no more than the answer does.

- id: user
  label: Is it meant to work on its own user?
  scene: Clear the camp, take off your gloves, and hold on.
  yes: A line of light goes over you from scalp to heel, and takes its time.
  no: It checks that somebody is holding it, and has no further questions about you.
  facts: { yes: Works on its user, no: Not for use on yourself }

- id: machines
  label: Do other machines or vehicles come into it?
  scene: Drag it through a scrapyard on a long rope.
  yes: It snags at every dead engine, and has to be hauled away from the last.
  no: It bumps past a fortune in machinery as if it were so much gravel.
  facts: { yes: Involves other machines, no: No other machines }

- id: far
  label: Does it reach something miles away?
  scene: Post a friend on the horizon with a meter and a mirror.
  yes: The mirror starts flashing before you have taken your hand away.
  no: You watch until sunset, and the horizon stays dark.
  facts: { yes: Reaches for miles, no: Works only nearby }

- id: ground
  label: Does it work on sand, soil or rock?
  scene: Stand it on a tray of grit, raked smooth.
  yes: By morning the grit is ruled with fine lines, where it has been taking stock.
  no: Your rake marks are all still there, and one beetle track.
  facts: { yes: "Works on sand, soil or rock", no: "Not for sand, soil or rock" }

- id: water
  label: Does water or ice come into it?
  scene: Set the day's water ration beside it, and watch the cup.
  yes: The surface draws up into tight, trembling rings.
  no: The cup lies as flat as a coin. You drink it before anything else can.
  facts: { yes: Involves water or ice, no: No water or ice }

- id: life
  label: Do animals, plants or fungi come into it?
  scene: Offer it a lizard, a thistle and the blue end of the bread.
  yes: It lingers over all three, and takes a few cells from each.
  no: The lizard eats the bread and goes to sleep on top of it, unexamined.
  facts: { yes: "Involves beast, plant or fungus", no: "No beast, plant or fungus" }

- id: sky
  label: Does it involve the sky, or space?
  scene: Hang it from a cord on a clear night, and let it turn.
  yes: It swings round, tips back, and holds steady on something above you.
  no: The whole galaxy goes over, and it never looks up.
  facts: { yes: Involves the sky or space, no: Nothing in the sky or space }

- id: tells
  label: Is it for finding something out?
  scene: Wire it to an old printer, with your last roll of paper.
  yes: The printer runs until the roll is gone. You cannot read it, but it is clearly a report.
  no: The printer gives one line, meaning ready. It has things to do, and nothing to tell.
  facts: { yes: Gives information, no: Gives no information }

- id: makes
  label: Does it build, breed or grow something?
  scene: Wake it for a moment, and make a list of everything in the tent.
  yes: There is a speck of something half finished that is not on your list.
  no: The list comes out the same twice. It is not in the business of making things.
  facts: { yes: Builds or grows something, no: Builds and grows nothing }

- id: moves
  label: Does it take anything from place to place?
  scene: Show it a map with two pins in it.
  yes: A bright thread joins one pin to the other, with an arrow on it.
  no: It has no view on how anything would get from one to the other.
  facts: { yes: Moves something elsewhere, no: Moves nothing elsewhere }

- id: fight
  label: Is it for attacking or foiling an enemy?
  scene: Have a friend put on a raider's mask and rush the camp.
  yes: It comes fully awake in an instant. Your friend takes the mask off very slowly.
  no: Your friend gets a knife to your throat, and it does not stir.
  facts: { yes: Attacks or foils an enemy, no: Not meant for enemies }

- id: guard
  label: Is it meant to shield someone from harm?
  scene: Carry it past the safety inspector that still patrols the ruins.
  yes: The inspector turns its one lamp green, and stands aside.
  no: The inspector bars your way, and repeats that you are unprotected.
  facts: { yes: Shields someone, no: Shields nobody }

- id: heat
  label: Is fire or scalding heat part of its job?
  scene: Take a scraping from deep in a seam, and give it to a smith.
  yes: It comes out of her forge unmarked. Its makers expected it to meet great heat.
  no: It curls up over a candle. Nobody expected this to get hot.
  facts: { yes: Involves fire or great heat, no: No fire or great heat }

- id: poison
  label: Does it deal with poison or radiation?
  scene: Bring a jar from the glowing pits, at the end of a pole.
  yes: It knows at once what is in the jar, and shows a sign that your grandmother taught you to run from.
  no: It takes the jar for a jar. You go and bury the pole.
  facts: { yes: Deals with poison or radiation, no: No poison or radiation }

- id: flesh
  label: Is it meant to remake a person's body?
  scene: Unroll a surgeon's chart of the human body in front of it.
  yes: It studies the chart, and begins marking corrections.
  no: It is content to leave the design as it stands.
  facts: { yes: Remakes a body, no: Remakes no body }

- id: mind
  label: Does it work on minds or memories?
  scene: Sit beside it, and think hard about a blue door.
  yes: When you stop, the door stays a moment longer, as if someone else were holding it.
  no: You think about the door for an hour, in perfect privacy.
  facts: { yes: Works on minds or memories, no: Leaves minds alone }

- id: speech
  label: Are spoken words part of its job?
  scene: Read to it from the only book that you have.
  yes: When you lose your place, it makes a small sound, exactly where the next word should go.
  no: You get to the end of the tractor manual. It might as well have been the wind.
  facts: { yes: Involves speech, no: No speech }

- id: dead
  label: Does it deal with the dying or the dead?
  scene: Carry it along the wall where the names are written.
  yes: It dims, and stays dim until you are past. It has been taught how to behave here.
  no: It passes ten thousand names as it would any other wall.
  facts: { yes: For the dying or the dead, no: Not for the dying or the dead }

- id: time
  label: Does it reach through time, or bend it?
  scene: Strap one watch to it, and keep another across the camp.
  yes: The watches disagree, and one of them is now a slightly earlier model.
  no: The watches agree to the second, and you have lost an afternoon in the usual way.
  facts: { yes: Reaches through or bends time, no: Leaves time alone }
