# A result is told for every purpose with that answer, so it says no more than the answer does.

- id: people
  label: Is it meant to work on people?
  scene: Stand a volunteer in front of it, and pay him in advance.
  yes: It gives the volunteer its whole attention, and he asks for more money.
  no: The volunteer waits, coughs, and in the end feels rather snubbed.
  facts: { yes: Works on people, no: Not for people }

- id: things
  label: Is it meant to work on lifeless things?
  scene: Wheel up a barrow of junk, water and old gravy, none of it breathing.
  yes: It looks over the barrow like an aunt at a jumble sale.
  no: It ignores the lot, even the nice jug.
  facts: { yes: Works on lifeless things, no: Not for lifeless things }

- id: moves
  label: Does it move anything from place to place?
  scene: Chalk round everything in sight, yourself included, and wait.
  yes: When you look again, not everything is inside its own outline.
  no: Everything stays in its outline. It looks like a very tidy massacre.
  facts: { yes: Moves something about, no: Moves nothing about }

- id: harm
  label: Is it meant to break, cut or hurt?
  scene: Show it to a man who sells insurance.
  yes: He adds a nought to the premium, and finishes the form from behind a tree.
  no: He offers you the same rate as for a cushion.
  facts: { yes: Meant to do damage, no: Not meant to do damage }

- id: sound
  label: Are sounds or words part of its job?
  scene: Put an ear trumpet to it, and say good morning.
  yes: The trumpet grows warm. You have clearly hit on its favourite subject.
  no: You hear only your own ear. It has no interest in that side of life.
  facts: { yes: Deals in sounds or words, no: No sounds or words }

- id: fools
  label: Is it meant to fool anyone?
  scene: Leave it alone with a retired headmistress.
  yes: She looks at it over her spectacles until it goes slightly pink.
  no: She finds it truthful, if not bright, and gives it a peppermint.
  facts: { yes: Meant to deceive, no: Deceives nobody }

- id: outdoors
  label: Does it have to be used out of doors?
  scene: Carry it indoors, and shut the windows.
  yes: It pines by the door like a spaniel until you take it out again.
  no: It settles in at once, and has somehow got the best chair.
  facts: { yes: Outdoors only, no: Can work indoors }

- id: user
  label: Is it meant to work on its own user?
  scene: Send everybody away, hold it tight, and think of your next of kin.
  yes: You have the distinct feeling of being measured for something.
  no: It looks straight past you. You are only the staff.
  facts: { yes: Works on its user, no: Not for use on yourself }

- id: crowd
  label: Is it meant for a whole crowd or herd?
  scene: Take it to market on the busiest day of the year.
  yes: It swells with purpose. This is the sort of turnout that it was built for.
  no: It shrinks into your coat. It was never one for numbers.
  facts: { yes: For a crowd or herd, no: Not for crowds or herds }

- id: far
  label: Can it reach something far away?
  scene: Send a friend a good long way off with a flag and a bag of samples.
  yes: A long way off, a very small flag begins to wave, and then to run.
  no: Your friend comes back at dusk with nothing to report but blisters.
  facts: { yes: Reaches far away, no: Works only nearby }

- id: nature
  label: Is it for plants, animals or food?
  scene: Present it with a goat, a geranium and a pork pie.
  yes: It takes a professional interest in one of them. The goat eats the other two.
  no: It is unmoved by all three. The goat eats the other two.
  facts: { yes: "For plants, animals or food", no: "Not for plants, animals or food" }

- id: weather
  label: Do water or weather come into it?
  scene: Stand it between a barometer and a full bucket.
  yes: The barometer swings to Change, and the bucket looks nervous.
  no: The barometer stays at Fair. Somebody steps in the bucket.
  facts: { yes: Water or weather, no: No water or weather }

- id: obey
  label: Does it control what people do?
  scene: Introduce it to the most stubborn man in the district.
  yes: He says that he would like to see it try, and then he sees it.
  no: He goes on doing exactly as he likes, at some length.
  facts: { yes: Controls people, no: Controls nobody }

- id: body
  label: Does it change a person's body?
  scene: Have a tailor check everybody, inside and out, before and after.
  yes: The tailor checks one of you twice, and asks for a chair.
  no: Everybody is just as they were, which the tailor thinks a pity.
  facts: { yes: Changes the body, no: Leaves bodies as they are }

- id: hard
  label: Is it meant for stone or metal?
  scene: Set it down between an anvil and a doorstep.
  yes: It leans towards them, with the air of someone rolling up a sleeve.
  no: The three of them sit there like strangers at a bus stop.
  facts: { yes: For stone or metal, no: Not for stone or metal }

- id: show
  label: Does it conjure up something to look at?
  scene: Hire an artist to sketch whatever appears.
  yes: There is a flicker of something. The artist shouts for more yellow.
  no: Nothing appears. The artist does your dog instead, and charges for it.
  facts: { yes: Conjures up a sight, no: Conjures up no sight }

- id: air
  label: Does it make anything fly, float or fall?
  scene: Rig a net overhead, and put a saucepan on.
  yes: There is a twang from the net and a clang from the saucepan.
  no: The net stays empty. People have begun to ask about the saucepan.
  facts: { yes: "Something flies, floats or falls", no: "Nothing flies, floats or falls" }

- id: fight
  label: Is it meant for a war or a fight?
  scene: Blow a bugle at it.
  yes: It comes to attention, as far as its shape allows.
  no: It waits for you to finish. It is a civilian, and has a note to prove it.
  facts: { yes: For war or fighting, no: Not for war or fighting }

- id: doctor
  label: Would a doctor use it on a patient?
  scene: Leave it in a surgery, among the other frightening things.
  yes: The doctor warms it in her hands from habit, and calls for the next patient.
  no: The doctor turns it over twice, and uses it to prop the door.
  facts: { yes: Medical, no: Not medical }

- id: travel
  label: Is it meant to help on a journey?
  scene: Unfold a map in front of it, and jingle some keys.
  yes: It is at the gate before you have found your hat.
  no: It shows no wish to go anywhere. The map will never fold up again.
  facts: { yes: For journeys, no: Not for journeys }

- id: law
  label: Do law, crime or money come into it?
  scene: Walk it slowly past a lawyer.
  yes: The lawyer's nostrils flare, and he follows you for three streets.
  no: The lawyer can smell no fee in it, and sends you a bill for sniffing.
  facts: { yes: "Law, crime or money", no: "No law, crime or money" }

- id: sleep
  label: Do sleep or death come into it?
  scene: Lie down beside it, fold your hands and keep very still.
  yes: It draws closer, in a hushed and experienced way. You get up quickly.
  no: It leaves you to it. After an hour, somebody puts a lily on you.
  facts: { yes: Sleep or death, no: No sleep or death }

- id: home
  label: Is it for cooking or cleaning?
  scene: Tie an apron on it, and show it the state of the kitchen.
  yes: It sighs the sigh of one who has seen worse, though not often.
  no: It lets the apron slide to the floor, and leaves it there.
  facts: { yes: For cooking or cleaning, no: Not for cooking or cleaning }

- id: stage
  label: Is it meant for the stage, or for fun?
  scene: Dim the lamps, and give it a drum roll.
  yes: It finds the one patch of light, and turns its better side to you.
  no: It waits for the noise to stop. It has a proper job.
  facts: { yes: For the stage or for fun, no: Not for the stage or for fun }
