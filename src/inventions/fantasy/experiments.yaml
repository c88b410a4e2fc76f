# A result is told for every purpose with that answer, so it says no more than the answer does.

- id: price
  label: Must its user give something up?
  scene: Hold out an open hand to it, as one does to close a bargain.
  yes: Something takes your measure, slowly, and finds that you can afford it.
  no: Your hand is folded shut again, gently, with nothing taken out of it.
  facts: { yes: Its user pays a price, no: Its user gives up nothing }

- id: dead
  label: Do death or the dead come into it?
  scene: Wrap it in a yard of cloth that was woven for a shroud.
  yes: The linen folds itself, corner over corner, the way that the old women do it.
  no: The linen slips off. It would still make a good shirt.
  facts: { yes: Death or the dead, no: Nothing to do with death }

- id: beast
  label: Do animals of any kind come into it?
  scene: Lay a feather, a fish scale, a hair and a bee's wing round it.
  yes: The four tokens creep inward until they touch it.
  no: They lie where you put them, until a draught has the feather.
  facts: { yes: Has to do with animals, no: No animals }

- id: water
  label: Do water or rain come into it?
  scene: Fill a bowl to the brim, and set it alongside.
  yes: The water heaps itself up on the near side, and stays so.
  no: The water lies level, and takes no notice of it.
  facts: { yes: Water or rain, no: No water or rain }

- id: fire
  label: Does fire come into it?
  scene: Walk a lighted rush round it three times.
  yes: The flame bows to it all the way round, like a courtier leaving a room.
  no: The rush burns down to your fingers in the usual way.
  facts: { yes: Has to do with fire, no: No fire }

- id: night
  label: Does it work only by night?
  scene: Keep a hand on it from before sunset until the first star.
  yes: As the light goes, you feel it wake.
  no: The star comes out and finds it just as it was. One hour is as good as another.
  facts: { yes: By night only, no: Can work by day }

- id: words
  label: Do speech or song come into it?
  scene: Say a skipping rhyme over it, and leave off the last word.
  yes: The last word comes back to you, like an echo of what you did not say.
  no: The rhyme hangs unfinished, and bothers nobody but you.
  facts: { yes: Speech or song, no: No speech or song }

- id: road
  label: Is it meant for travel or travellers?
  scene: Put a pair of worn boots beside it, and look away.
  yes: When you turn round, the boots are laced and pointing at the horizon.
  no: One boot has fallen over. Neither is going anywhere.
  facts: { yes: For travellers, no: Not for travellers }

- id: war
  label: Do war or battle come into it?
  scene: Unroll a strip from a banner that was carried in the field.
  yes: The rag lifts and cracks, in a wind that blew a long time ago.
  no: It hangs from your fist like a dishclout.
  facts: { yes: War or battle, no: No war or battle }

- id: learn
  label: Is it meant for finding something out?
  scene: Think hard of a thing that you have always wanted to know.
  yes: It attends, like a scholar who has overheard a question at the next table.
  no: You go on wondering. It has no more idea than you have.
  facts: { yes: Finds something out, no: Finds nothing out }

- id: heal
  label: Does it cure wounds or sickness?
  scene: Leave it in a healer's basket, under the bandages.
  yes: You find it on top, with the bandages rolled and ready.
  no: It lies where you left it, and has only bruised the comfrey.
  facts: { yes: Heals, no: Does not heal }

- id: shape
  label: Does it turn a person into something else?
  scene: Press a little wax figure of a man against it.
  yes: What you peel away is the same wax, but you would not call it a man.
  no: He comes away with two arms, two legs and a flattened nose.
  facts: { yes: Transforms a person, no: Transforms nobody }

- id: green
  label: Do plants or trees come into it?
  scene: Bind it loosely with a green hazel shoot.
  yes: The shoot takes another turn round it, of its own accord.
  no: The hazel springs undone, and begins to wilt.
  facts: { yes: Plants or trees, no: No plants or trees }

- id: stone
  label: Do stone or metal come into it?
  scene: Hang a pebble and a coin over it, on two threads.
  yes: The threads slant and twist together, until pebble and coin both strain towards it.
  no: Both hang as straight as a mason could wish.
  facts: { yes: Stone or metal, no: No stone or metal }

- id: far
  label: Does it reach something far away?
  scene: Tie a clew of yarn to it, and let the ball drop.
  yes: The ball runs off out of sight, and the yarn is still pulling when it ends.
  no: The ball rolls a little way, and comes to rest where you can see it.
  facts: { yes: Reaches far away, no: Works only close by }

- id: hide
  label: Is it meant to hide or disguise something?
  scene: Pay a sharp-eyed child to watch it for an hour.
  yes: She never once looks away, and still she loses it twice.
  no: It stays in plain sight, and she asks for her penny.
  facts: { yes: Hides or disguises, no: Hides nothing }

- id: harm
  label: Is it meant to hurt or kill?
  scene: Touch it with heartsease, a flower that cannot abide malice.
  yes: The petals blacken from the edges in, and drop.
  no: The flower rests against it, quite untroubled.
  facts: { yes: Meant to hurt, no: Not meant to hurt }

- id: house
  label: Do houses or castles come into it?
  scene: Chalk four walls and a door on the ground, and set it within.
  yes: Somewhere in the drawing, a latch drops.
  no: The walls stay chalk, and the wind blows through them.
  facts: { yes: Houses or castles, no: No houses or castles }

- id: sleep
  label: Do sleep or dreams come into it?
  scene: Shake a poppy head over it.
  yes: The seeds drift down as slowly as snow, and your eyelids go with them.
  no: The seeds patter off it like grit, and leave you wide awake.
  facts: { yes: Sleep or dreams, no: No sleep or dreams }
