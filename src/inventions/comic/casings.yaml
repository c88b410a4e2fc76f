# Any casing may hold any purpose, so none hints at one, and each can be carried by one person.
# Circles A to D are growing progress, and E and F growing danger.

- name: Nickel snail
  description: >-
    A snail the size of a loaf, cast in nickel and rubbed bright on top. Its horns are never quite where you last saw
    them.
  controls:
    - A left horn that twists
    - A shell that lifts a finger's width and clicks
    - A row of three studs under the foot
    - A pinhole at the very centre of the spiral
  circles:
    A: The spiral of the shell is a seam, and it goes all the way in.
    B: Stroked from head to tail, it puts out both horns and waits.
    C: The shell turns by notches, and the horns take a new position for each.
    D: With the shell at the fifth notch, it looks round at you, ready.
    E: Both horns shoot in. Something is winding up inside the shell.
    F: The shell is grinding round the wrong way, and grey froth is coming from under it.

- name: Knitted pyramid
  description: >-
    A knee-high pyramid in mustard wool, with a bobble at the top. There is something hard inside, and no opening
    through which it could have got there.
  controls:
    - A bobble that pulls out on a cord
    - One dropped stitch with something cold behind it
    - A leather button under the north corner
    - A darned patch that crackles when pressed
  circles:
    A: Every seventh strand of the wool is wire.
    B: The pattern differs on each face, and one of them is warm.
    C: Pressing the cables in order makes the thing inside turn over.
    D: The bobble stands up by itself, just where your hand falls.
    E: All the wool is standing on end, and the stitches are tightening.
    F: It is unravelling from one corner, and there is a smell of singed sheep.

- name: Porcelain knot
  description: >-
    A length of blue and white china as thick as your wrist, tied in a knot that has no ends. It must have been soft at
    some time, and rather angry.
  controls:
    - A painted bridge that is slightly raised
    - One loop that slides through the others
    - A gilt band that turns
    - A chip in the glaze, too square to be an accident
  circles:
    A: Follow the loop with a finger, and you come back on the other side of it.
    B: The little painted people have all turned to watch your left hand.
    C: One loop gives, and the whole knot shifts into a simpler one.
    D: There is only one crossing left, and the painted people are pointing at it.
    E: The knot is drawing tight, and the painted people are running.
    F: Fine cracks race through the glaze, with a noise like frost.

- name: Iron pineapple
  description: >-
    A black iron pineapple, life-sized and much heavier than that. Its leaves have been straightened with pliers more
    than once.
  controls:
    - One leaf that bends down and springs back
    - A scale that sinks when pressed
    - A crown that unscrews by half a turn
    - A hexagonal socket in the base
  circles:
    A: The scales run in two spirals, and one spiral is loose.
    B: Each leaf gives a different note, and one gives a click.
    C: The top half turns against the bottom, lining the scales up in rows.
    D: One scale is left out of line, and it is just the size of a thumb.
    E: The leaves have snapped upright, and every scale is lifting.
    F: It is hopping on its base, and spitting rivets.

- name: Glass accordion
  description: >-
    A pleated column of green glass, as long as your forearm. It stretches and squeezes, which glass should not, and
    makes no sound at all.
  controls:
    - A bubble in the glass that can be pushed along
    - One pleat that folds the other way
    - A frosted thumbprint at one end
    - A silver thread that runs through every fold
  circles:
    A: Each pleat has a thread of colour in it, seen only from the edge.
    B: Stretched to its full length, it stays there and grows slightly warm.
    C: Squeezed slowly, it stops at three places, and the colours line up at each.
    D: At the middle stop, a bead of light runs to your thumb and waits.
    E: It has started pumping in and out by itself, faster and faster.
    F: It is bent like a caterpillar, and the outer pleats are turning white.

- name: Walnut egg
  description: >-
    An egg of polished walnut, as big as a head, that always stands on its narrow end. Push it over and it gets up
    again, after a dignified pause.
  controls:
    - A knot in the grain that presses in
    - A hairline round the middle where the halves turn
    - A brass pin, flush with the broad end
    - An inlaid diamond that slides
  circles:
    A: The grain is drifting slowly round it, like weather.
    B: Spun to the left, it stops with the same knot facing you each time.
    C: The grain gathers under your fingers, and follows them.
    D: Five dark spots have formed, spaced to fit your hand.
    E: It has begun to spin by itself, and the grain is a blur.
    F: It wobbles wildly, and something is pecking at it from inside.

- name: Copper cauliflower
  description: >-
    A cauliflower beaten out of copper, correct in every floret. Each floret is a smaller cauliflower, and so on for as
    far as anyone has looked.
  controls:
    - An outer leaf on a stiff hinge
    - One floret that is tin
    - A stalk that turns with a ratchet
    - A copper caterpillar that slides along a rib
  circles:
    A: Touch one floret, and all the others of that size shiver.
    B: The outer leaves fold down in a set order.
    C: With the leaves down, the florets open to leave a winding path.
    D: The path ends at one tiny floret, brighter than the rest.
    E: The florets are all budding more florets, with a rattle like hail.
    F: It is turning blue with heat, and the leaves are curling up.

- name: Marble foot
  description: >-
    A left foot in white marble, twice life size, ending neatly at the ankle. It does not seem to have been broken off
    anything. It is ticklish.
  controls:
    - A big toe that lifts
    - A sandal buckle that really unfastens
    - An ankle bone that turns like a dial
    - A soft place in the middle of the sole
  circles:
    A: The veins in the marble have a slow pulse.
    B: Each toe moves a little, and the small one moves the others.
    C: Hold the heel firmly, and the toes spread and keep still.
    D: Four toes are down. The big one is raised, and waiting for you.
    E: It has started tapping, like someone who will not wait much longer.
    F: It has cramp. The toes are curled right under, and chips are flying off.

- name: Rubber obelisk
  description: >-
    A black obelisk as long as your arm, carved with rows of solemn little figures. It is made of rubber, and nods for
    some time after it is put down.
  controls:
    - A tip that pushes in and stays in
    - One carved bird that squeaks
    - A valve under the base
    - A seam that opens when it is bent double
  circles:
    A: Stretch it, and there are more figures between the figures.
    B: The figures are all doing the same thing, a step at a time.
    C: Twisted as the third figure shows, it holds the twist.
    D: The last figure is pressing the tip, and looking pleased.
    E: It has gone rigid, and is beginning to swell.
    F: A blister is rising on one side, so thin that you can see light in it.

- name: Wicker moon
  description: >-
    A crescent moon of tight grey wickerwork, about a yard from horn to horn. You can see between the canes, but not out
    of the other side.
  controls:
    - One red cane that draws out a few inches
    - A horn that bends to meet the other
    - A toggle hidden in the weave
    - A woven eyelid that can be lifted
  circles:
    A: The weave goes over two and under one, except in four places.
    B: Press one of the odd places, and the crescent fattens a little.
    C: It has waxed to a half, and the dark inside has a glimmer in it.
    D: It is one cane short of full, and that cane is sticking out.
    E: It is waning fast, and creaking like a laundry basket.
    F: Canes are snapping one after another, and whipping about.

- name: Tin gentleman
  description: >-
    A stout tin gentleman, a foot high, with most of his paint worn off. He has three hands, and keeps one of them
    behind his back.
  controls:
    - A top hat that tips back
    - A third hand that turns at the wrist
    - A keyhole under the coat tails
    - One painted button that is a real one
  circles:
    A: His eyes are on a weight, and follow whichever hand you are using.
    B: Bow him forwards, and something drops into place.
    C: Each of the front hands can be set, and the hidden one copies them.
    D: He has brought out the third hand, and is offering it to you.
    E: His head is going round, and he has begun to whirr.
    F: He is shuddering at the seams, and a spring has come out of his ear.

- name: Amber acorn
  description: >-
    An acorn of cloudy amber, as big as a melon, in a brass cup. There is a smaller acorn trapped inside it, pointing
    the other way.
  controls:
    - A cup that turns separately
    - A brass screw with a three-way slot
    - A dimple that is always cold
    - A square stalk that pulls out by an inch
  circles:
    A: When you turn the big acorn, the small one turns against it.
    B: The cloudiness clears wherever your palm has warmed it.
    C: With a quarter turn and a push, the two acorns move together.
    D: They are a hair from lining up, and you can feel them wanting to.
    E: The small acorn is rattling about like a wasp in a jar.
    F: The amber is going soft and dark, and smells of burning pine.

- name: Felt rhinoceros
  description: >-
    A rhinoceros of thick pink felt, made by someone who had only had one described. It is light enough to tuck under
    one arm, and when it is set down, it clangs.
  controls:
    - A horn that can be wrung like a cloth
    - A press stud behind one ear
    - A tail with a ribbon down the middle
    - A line of blanket stitch that pulls tight
  circles:
    A: It rings with a different note wherever it is patted.
    B: Brushed one way, the nap shows faint rings on its flank.
    C: Pat the rings from the outside in, and it grows heavier with each.
    D: Only the middle ring is left, and the whole thing is holding its breath.
    E: It has lowered its head, and is ringing like a fire bell.
    F: The seams are straining, and sparks are coming out with the stuffing.

- name: Brass onion
  description: >-
    A brass onion as big as a football, made of more layers than there is room for. It makes your eyes water, but only
    the left one.
  controls:
    - A shoot at the top that bends four ways
    - An outer skin that slides round
    - A tuft of wire roots, one longer than the rest
    - A small window that shows a different layer each time
  circles:
    A: Every layer has one hole in it, and no two are in line.
    B: The layers turn separately, each with its own click.
    C: Three holes are lined up, and a little light is coming out.
    D: You can see nearly to the middle. There is one layer to go.
    E: All the layers are spinning at once, in different directions.
    F: Two layers have jammed, and the rest are screaming against them.

- name: Granite cushion
  description: >-
    A plump cushion with a tassel at each corner, carved from grey granite. There is a dent in the middle, and it is
    still warm.
  controls:
    - One tassel that swings freely
    - A covered button at the bottom of the dent
    - A length of piping that slides
    - A stone label, tucked into the seam
  circles:
    A: Lean on it for long enough, and it gives a little.
    B: The tassels are of four different lengths, and each can be drawn out.
    C: With the tassels even, it slowly plumps itself up.
    D: A new dent has formed, in just the shape of your hand.
    E: The tassels are standing straight out, and it has started to grumble.
    F: Grit is pouring from one corner, and the seam is giving way.

- name: Silver lobster
  description: >-
    A jointed silver lobster with a bow tied round its middle. One claw is far larger than the other, and it seems
    embarrassed about this.
  controls:
    - A small claw that opens against a spring
    - A tail that fans out into five positions
    - A feeler that pulls out like a telescope
    - A catch beneath the bow
  circles:
    A: Move any one leg, and another moves to match.
    B: The plates of the tail are numbered, with dots.
    C: Curl the tail plate by plate, and the legs fold away in pairs.
    D: The big claw has opened at last, and there is a stud inside.
    E: Its feelers are lashing, and it is turning red.
    F: It is snapping its tail so hard that the pins are working loose.

- name: Cork planet
  description: >-
    A globe of cork, a foot across, showing continents that nobody recognises. A cork moon the size of a pea goes round
    it, attached to nothing.
  controls:
    - A pin stuck in one of the smaller countries
    - An ice cap that unscrews
    - An island that slides along the equator
    - A moon that can be stopped with a finger
  circles:
    A: One side is always in shadow, wherever you put the light.
    B: Turn the globe, and the moon changes its height.
    C: The moon has settled over a coast, where tiny lights are coming on.
    D: The lights have formed an arrow, which points at a mountain.
    E: The moon is whipping round too fast to see.
    F: The continents are splitting, and one of the volcanoes is really smoking.

- name: Leather macaroni
  description: >-
    A curled tube as long as your arm, stitched from old brown leather and open at both ends. The two ends do not seem
    to lead to each other. It sags in damp weather.
  controls:
    - A strap with three holes, buckled at the second
    - An end that turns inside out
    - A hard lump that can be worked along the tube
    - A lace with a bead on the end
  circles:
    A: A finger put in at one end comes out of the same end.
    B: Kneading the middle makes it firmer, a little at a time.
    C: It has uncurled by half a turn, and shows a row of eyelets.
    D: Cover all the eyelets but one, and both ends turn towards you.
    E: It is breathing in at both ends, and has not yet breathed out.
    F: It has tied itself in a knot, and the stitches are popping.

- name: Jade woodlouse
  description: >-
    A woodlouse as big as a tea tray, carved from jade in seven plates, with the feet of a lion. It is neither warm nor
    cold, and knocks twice on the hour.
  controls:
    - A chrysanthemum carved on the tail, which turns
    - A middle plate that rocks
    - A claw that retracts
    - A tiny square key on a silk cord
  circles:
    A: Held to the light, each plate has something different moving in it.
    B: Knock twice, and it knocks back from one of the plates.
    C: Follow the knocks from plate to plate, and each lights up in turn.
    D: Six plates are glowing, and the seventh is knocking softly.
    E: The knocking is coming from all the plates at once, and getting closer.
    F: It is trying to roll up, and green flakes are flying off.

- name: Paper hedgehog
  description: >-
    A hedgehog as big as a cat, folded from one sheet of stiff cream paper. It cannot be torn, and it rustles when it is
    talked about.
  controls:
    - One spine with a red tip
    - A nose that tucks in
    - A tab under the belly
    - A back leg folded the opposite way from the rest
  circles:
    A: Some creases are sharp with use, and others have never been bent.
    B: Smooth the spines backwards, and they lie down in a pattern.
    C: One fold opens, and lets three others close.
    D: It has uncurled completely, and one corner is turned down for you.
    E: It has rolled into a ball, and every spine is buzzing.
    F: It is crumpling from within, and the edges are turning brown.

- name: Enamel toadstool
  description: >-
    A toadstool the size of a footstool, in chipped blue enamel. It has a dozen white spots, and one gold one.
  controls:
    - A gold spot that rocks under the thumb
    - A stalk that screws in and out
    - A groove round the rim with a sliding bead
    - A chip that turns out to be a flap
  circles:
    A: The spots are worn in the places where fingers would go.
    B: The gills underneath turn over like pages, and stop at one.
    C: Press two white spots together, and the gold one rises slightly.
    D: The gold spot stands proud, and has a milled edge for turning.
    E: The cap has begun to throb, visibly.
    F: A crack is creeping in from the rim, with a noise that hurts to hear.

- name: Bamboo octopus
  description: >-
    Eight jointed lengths of bamboo, hanging from a varnished gourd. However it is put down, it arranges itself to look
    comfortable.
  controls:
    - One arm with an extra joint
    - A stopper in the top of the gourd
    - A ring of twine that slides up and down
    - Two arms that plug into each other
  circles:
    A: The arms are strung together inside, in pairs.
    B: Lift one particular arm, and the rest rise with it, clacking.
    C: Plaited left over right, the arms stay put and the gourd hums.
    D: Seven arms are plaited. The eighth has taken hold of your finger.
    E: It has got up on tiptoe, and the gourd is rattling.
    F: The arms are thrashing each other to splinters.

- name: Lead balloon
  description: >-
    A party balloon made of lead, complete with a knot and a yard of lead string. It hovers an inch above the ground,
    with obvious effort.
  controls:
    - A knot that turns like a tap
    - A string that clicks when it is tugged
    - A soldered patch with a loose corner
    - A dent that pops in and out
  circles:
    A: It keeps the same side towards you, however you walk round.
    B: One tug on the string lifts it an inch, and two bring it down.
    C: At eye level, faint rings show in the grey.
    D: It has nudged up against your hand, with the rings centred on your palm.
    E: It is getting bigger, with a slow, grinding squeak.
    F: It is stretched as thin as foil, and something has started to whistle.

- name: Crystal turnip
  description: >-
    A turnip cut from flawless crystal, on which some great craftsman plainly spent years. He has included the wormhole.
  controls:
    - A root tip that twists
    - One facet that is slightly sunken
    - A wormhole that just takes a little finger
    - A stub of stalk that rocks to and fro
  circles:
    A: It throws a rainbow with the colours in the wrong order.
    B: Turning it moves the colours past each other, one at a time.
    C: With the rainbow nearly right, a crystal worm looks out.
    D: Only the violet is out of place, and the worm is nodding at it.
    E: It has filled with a hard white light, and is starting to sing.
    F: The note has gone sour, and a flaw is spreading from the middle.

- name: Clockwork cloud
  description: >-
    A lumpy cloud of riveted zinc, about as big as a pillow, on three little wheels. It ticks, but not regularly, as
    though trying to remember a tune.
  controls:
    - A winding key folded flat into a hollow
    - One wheel that also pushes in
    - A rivet with a slot in it
    - A hatch lined with silver
  circles:
    A: The ticking steadies when it is held level.
    B: Rolled backwards, it winds up, and one of the lumps rises.
    C: The lumps go up and down in turn, and can be held where you want them.
    D: The ticking is perfectly even now, with one gap left for you.
    E: The ticks have run together into a buzz, and the wheels are spinning.
    F: A cog has come out, and something inside is thrashing about without it.

- name: Bone chimney
  description: >-
    A knee-high cylinder of yellowed bone, pierced like lace, and all in one piece. It is hard to think what animal
    could have spared it.
  controls:
    - A rim that turns with a dry click
    - One hole that is ringed with silver
    - A knuckle on the inside wall
    - A false bottom that tilts
  circles:
    A: The holes make a pattern that repeats five times, with one mistake.
    B: Cover the mistake with a thumb, and a draught starts in the others.
    C: The rim turns now, and the holes open and close like pores.
    D: All the holes have shut but three, and you have three fingers free.
    E: It is moaning through every hole, and the note is rising.
    F: It is flexing like a rib, and there has been one sharp crack.

- name: Plush cube
  description: >-
    A cube of orange fur, a foot each way, with corners that are surprisingly sharp. It leans very slightly towards
    whoever spoke last.
  controls:
    - A bald patch the size of a coin
    - One corner that clicks in
    - A single long whisker
    - A zip, deep in the fur, only an inch long
  circles:
    A: The fur lies in a different direction on each face.
    B: Stroked the right way on three faces, it relaxes.
    C: A parting has appeared in the fur, and runs round to the back.
    D: At the end of the parting is a small, cool, hopeful stud.
    E: All its fur is on end, and it is twice the size.
    F: It is moulting in handfuls, and its corners are coming through.

- name: Terracotta twins
  description: >-
    Two fat, smiling lumps of baked clay, each the size of a loaf, joined by a curly clay cord. One is smiling rather
    more than the other, and it is not always the same one.
  controls:
    - A ring of ten dents, one of them deeper
    - A cord that stretches and stays stretched
    - A peg under the left-hand lump
    - A potter's thumbprint that sinks in
  circles:
    A: The cord is as hard as brick, and yet it swings.
    B: Press a dent in one lump, and a bump rises on the other.
    C: Set face to face, they draw the cord tight between them.
    D: The two smiles are almost equal. It would take very little.
    E: Both lumps are jiggling, and neither is smiling.
    F: They are as hot as a kiln, and flakes are pinging off.

- name: Golden potato
  description: >-
    A potato of solid gold, or something just as heavy, in a fitted velvet case. It has eleven eyes, and one of them is
    shut.
  controls:
    - An eye that can be pressed like a stud
    - A stubby shoot that turns
    - A curl of peel that lifts
    - A flat place that grips whatever it stands on
  circles:
    A: The eyes are not scattered at random. They go round in a spiral.
    B: Touch one eye, and the next one along blinks.
    C: Half the eyes are wide open, and following your finger.
    D: Ten eyes are looking at the eleventh, which is beginning to flutter.
    E: It is too hot to hold, and is putting out shoots.
    F: Its skin has split, and it is hissing through the gap.

- name: Driftwood crown
  description: >-
    A ring of grey driftwood with nine uneven points, much too big for any head. No join can be found, and it drips a
    little at high tide.
  controls:
    - One point that folds inwards
    - A limpet that turns
    - A wormhole plugged with green glass
    - A rusty nail that slides in and out
  circles:
    A: The points are in order of height, if you start from the right one.
    B: Run a hand round the inside, and each point hums as you pass.
    C: Taken from shortest to tallest, the points stay humming.
    D: Eight points are sounding a chord, and it badly needs the ninth.
    E: It has begun to roll round on its rim, like a dropped plate.
    F: It is warping into a figure of eight, and splinters are standing up.

- name: Chalk owl
  description: >-
    A squat owl of soft white chalk, a foot tall, with its eyes screwed shut. It comes off on everything, and never gets
    any smaller.
  controls:
    - A head that turns in eight steps
    - An ear tuft that presses down
    - One talon made of slate
    - A wing that slides up to show a groove
  circles:
    A: The marks that it leaves on your hands are all the same squiggle.
    B: Trace the squiggle on its chest, and it shuffles its feet.
    C: Its head has turned right round, and there is another face on the back.
    D: One eye is open, and is looking meaningfully at its own left foot.
    E: Both eyes have snapped open, and it is puffing itself up.
    F: It is shaking out clouds of dust, with a shriek like a blackboard.

- name: Rusty hoops
  description: >-
    A hoop of rusty iron, as wide as a cartwheel, with a smaller hoop floating inside it. They touch nowhere, and still
    they squeak.
  controls:
    - A clamp that slides round the outer hoop
    - An inner hoop that tilts to three angles
    - A bright spot where the rust never takes
    - A wing nut with one wing
  circles:
    A: The small hoop follows the large one, about a second late.
    B: There is a notch in each hoop, and they pull towards each other.
    C: With the notches together, the squeaking stops.
    D: A third hoop has appeared in the middle, just big enough for a finger.
    E: The inner hoop is tumbling end over end, and throwing off rust.
    F: The hoops have touched, and the sparks are going everywhere.

- name: Wax staircase
  description: >-
    A spiral staircase in red wax, two feet high, with a banister. The steps are worn in the middle, by something very
    small that went up often.
  controls:
    - A newel post with a knob that turns
    - A seventh step that sinks
    - A banister that slides along itself
    - A cupboard under the stairs
  circles:
    A: There is one more step going up than there is coming down.
    B: Walk two fingers up it, and each step gives a tiny creak.
    C: Skip the steps that creak, and the whole spiral turns to help.
    D: Your fingers have reached a landing that was not there before.
    E: Something small is running up the stairs, very fast.
    F: The steps are sagging and running together, and the banister is dripping.

- name: Pearl fan
  description: >-
    A fan of mother-of-pearl leaves, hinged at one corner, each as long as your hand. There are twelve when it is shut
    and about fifty when it is open.
  controls:
    - A hinge pin with a milled head
    - One black leaf among the white
    - A tassel with a weight in it
    - A notch that runs through every leaf but one
  circles:
    A: The sheen on each leaf runs at a slightly different angle.
    B: Opened slowly, the leaves catch at every seventh.
    C: It has opened to a full circle, and is starting on a second.
    D: The sheen has joined up into one spiral, with your thumb at the centre.
    E: The leaves are riffling by themselves, like a pack of cards.
    F: It has opened much too far, and the hinge is shrieking.

- name: Concrete teddy bear
  description: >-
    A teddy bear of poured concrete, with one glass eye and a steel rod showing at the elbow. Somebody has loved it
    nearly smooth.
  controls:
    - A glass eye that pushes in
    - An arm that lifts with a grating noise
    - A bolt where the other eye should be
    - A drain cover in its back, the size of a coin
  circles:
    A: Tip it backwards, and it growls like a lorry in a tunnel.
    B: The arms and legs move, and the growl changes with each.
    C: Sat up straight with both arms out, it stops growling and hums.
    D: It has raised one paw, and the pad is glowing faintly.
    E: Its eye has turned red, and the growl has not stopped for breath.
    F: Lumps are dropping off, and the steel inside is twanging.

- name: Ebony pretzel
  description: >-
    A loop of black wood as wide as a tray, twisted through itself three times and studded with grains of white stone.
    Looking at it for long makes you want to sit down.
  controls:
    - One white grain that is larger, and loose
    - A crossing where the wood does not quite touch
    - A silver ferrule that slides
    - A tip that turns, though it has no tips
  circles:
    A: Of its three holes, only two show what is behind it.
    B: The white grains light up, faintly, ahead of your finger.
    C: Pass a hand through the holes in the right order, and one twist falls out.
    D: It is a plain ring now, but for one small kink.
    E: It is writhing through itself like an eel.
    F: It has found a fourth twist, and the wood is starting to splinter.

- name: Stained-glass cabbage
  description: >-
    A cabbage of leaded glass in a dozen colours, lit from within by nothing in particular. Each leaf shows a scene from
    the life of a different cabbage.
  controls:
    - An outer leaf on a tiny hinge
    - One clear pane among the coloured
    - A lead seam that peels back
    - A stalk with a bayonet fitting
  circles:
    A: The light inside moves to whichever leaf you are looking at.
    B: The scenes go in order, starting with a seed.
    C: Opened in the order of the story, the leaves stay open.
    D: Only the heart is still closed, and the light is knocking on it.
    E: All the leaves have clapped shut, and the light is turning red.
    F: The lead is softening, and the panes are chattering in it.

- name: Aluminium fossil
  description: >-
    A coiled, ribbed shell the size of a dinner plate, half sunk in a slab of rock. The rock is many millions of years
    old. The shell is aluminium, and has screws.
  controls:
    - One screw that turns without coming out
    - A rib that slides towards the centre
    - A rubber plug in the mouth of the shell
    - A corner of the rock that is on a hinge
  circles:
    A: The ribs click under your nail, like the teeth of a comb.
    B: The shell turns in the rock, as smoothly as on the day it was made.
    C: Each turn lights one more chamber, working inwards.
    D: All the chambers are lit but the last and smallest.
    E: Something with a lot of feelers is stirring in the mouth of the shell.
    F: The screws are backing out by themselves, and the rock has split.

- name: Tweed boulder
  description: >-
    A rock about the size of a sheep's head, tailored all over in good brown tweed. It has two pockets, both sewn shut,
    and leather patches on its corners.
  controls:
    - A horn button that turns
    - A lapel with something stiff behind it
    - A half belt with a sliding buckle
    - A corner of silk handkerchief that pulls out and snaps back
  circles:
    A: The check of the cloth is finer in some places, like a map of hills.
    B: The buttons are done up wrong, and it shifts gratefully as you undo one.
    C: Properly buttoned, it sits up straighter and begins to hum.
    D: One pocket has come unsewn, and is being held open for you.
    E: It is swelling like an indignant colonel, and the buttons are straining.
    F: A seam has gone at the back, and hot gravel is trickling out.

- name: Sugar pagoda
  description: >-
    A pagoda as tall as your knee, made of something exactly like pink sugar, except that ants back away from it. The
    top window gives out a small beam of dark.
  controls:
    - A balcony rail that turns
    - A front door the size of a fingernail
    - One roof that slides up and down
    - A spire that clicks into eight positions
  circles:
    A: The beam flickers in a pattern of two shorts and a long.
    B: Tap the same pattern on the door, and a shutter opens.
    C: Shutters are opening one above another, all the way up.
    D: The beam has steadied, and is resting on your hand.
    E: The roofs are whirling, and all their tiny bells are going.
    F: It is leaning badly, and there is a smell of caramel.

- name: Horsehair comet
  description: >-
    A ball of scuffed blue steel, as big as two fists, with a yard of glossy horsehair for a tail. The tail always
    streams out sideways, in a wind that nobody else can feel.
  controls:
    - One white hair that can be drawn out further
    - A crater with a spring beneath it
    - A band at the root of the tail that twists
    - A sliding cover over three small holes
  circles:
    A: Combing the tail makes the ball tick.
    B: The hair divides naturally into three hanks.
    C: As you plait it, the craters close one by one.
    D: The plait needs only tying off, and the last crater is winking.
    E: The tail is swishing, and the ball has started to roll in a circle.
    F: The tail is crackling with sparks, and coming out by the roots.

- name: Mahogany wave
  description: >-
    A breaking wave, two feet high, carved in mahogany and French-polished. It has a small drawer in the front, and is a
    little further over each time you look.
  controls:
    - A drawer knob that turns, though the drawer does not open
    - A curl of foam that presses down
    - A brass castor that locks
    - A strip of veneer that slides aside
  circles:
    A: The grain runs uphill, and is slightly damp.
    B: Rocked gently, it takes up the rhythm and keeps it.
    C: On every seventh rock, the drawer comes out by a hair.
    D: The drawer is almost open, and the seventh rock is coming.
    E: It has drawn itself up to twice the height, and is hanging over you.
    F: It is breaking at last, with a noise like a wardrobe on the stairs.
