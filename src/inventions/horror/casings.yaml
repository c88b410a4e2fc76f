# Any casing may hold any purpose, so none hints at one, and each can be carried by one person.
# Circles A to D are growing progress, and E and F growing danger.

- name: Wax pear
  description: >-
    A pear of yellow wax under a glass dome, from some parlour arrangement. One bite has been taken out of it, from the
    inside.
  controls:
    - A stalk that turns like a key
    - A bruise that gives under the thumb
    - One silk leaf on a wire
    - A pip, just visible, that can be pushed
  circles:
    A: The dome lifts off, and the air beneath it is blood warm.
    B: The blush on its side follows your hand round.
    C: A quarter turn of the stalk, and it ripens.
    D: It drops into your palm with the weight of a thing that is ready.
    E: Brown is spreading out from the core.
    F: The skin has gone thin, and something is pressing along it for a weak place.

- name: Nailed box
  description: >-
    A deal box that would hold a pair of shoes, shut with some three hundred nails. They were put in over many years,
    by different people, and the newest is still bright.
  controls:
    - A horseshoe nail that draws halfway out
    - A knot plugged with a cork
    - One brass tack among the iron
    - A slat that slides under the nail heads
  circles:
    A: Not one of the nails goes into the lid.
    B: The oldest five stand in a ring, and are worn by fingers.
    C: Pressed in order of age, they sink without a sound.
    D: One hole is empty, and you find that you are holding a nail.
    E: The nails are rising, all together, a hair at a time.
    F: They are dropping out on the floor, and the lid has started to bow.

- name: Hair wreath
  description: >-
    A hoop of flowers as wide as a dinner plate, worked in human hair of eleven colours. It needs trimming about once a
    month.
  controls:
    - A grey rosebud that untwists
    - A jet bead on a pin
    - A plait that can be drawn tighter
    - A tortoiseshell comb, pushed deep in
  circles:
    A: One strand runs through every flower, and never ends.
    B: Stroked the right way, the petals lie down and shine.
    C: The flowers open in turn, from the white to the black.
    D: A twelfth has budded, in a colour that you know from your own brush.
    E: The whole wreath is bristling.
    F: Loose ends have found your wrist, and are beginning a plait.

- name: Parcel in oilcloth
  description: >-
    A bundle as long as a forearm, done up in black oilcloth and tarred string. Those who have unwrapped it found more
    oilcloth, and it was no smaller when they gave up.
  controls:
    - A knot with three ends
    - A lead seal that swivels
    - A corner tucked in like a bedsheet
    - A hard lump that slides beneath the cloth
  circles:
    A: The string is one loop, and was never tied.
    B: Pull here, and something inside obligingly shifts its weight.
    C: The folds slacken in a pattern, like a hand unclenching.
    D: Through a single layer, something fits itself to your grip.
    E: The string is creaking.
    F: It has begun to unwrap itself, and it is in a hurry.

- name: Ivory molar
  description: >-
    A back tooth as big as a coal scuttle, with four long roots and no sign of wear. Somebody has given it a small gold
    filling.
  controls:
    - A filling that turns in its bed
    - A root that is slightly loose
    - A groove across the crown that takes a fingernail
    - A twist of silk caught round the neck
  circles:
    A: Tapped, it answers in your own jaw.
    B: It stands on three roots, and keeps the fourth raised.
    C: The ridges of the crown are a maze, with the gold at the centre.
    D: The fourth root comes down, and a long ache stops.
    E: It has started to throb.
    F: It is grinding against something above it that you cannot see.

- name: Veiled bust
  description: >-
    A small alabaster head, carved with a veil over it so finely that you can almost make out the features. The veil
    is drawn in a little at the mouth.
  controls:
    - A stone pin at the temple
    - A hem that lifts by a hair's breadth
    - A plinth that turns against the neck
    - A hollow behind one ear
  circles:
    A: The folds are not the same as when you began.
    B: Its chin rises when you touch the pin.
    C: Three turns of the plinth, and the veil hangs slack.
    D: It inclines towards you, like someone about to be introduced.
    E: The veil is going in and out.
    F: The features underneath are quite clear now, and there are too many.

- name: Black skep
  description: >-
    A dome of coiled straw, tarred all over and tied with a crape bow. It has no entrance. One patch on the side is
    always warm, and it is not always the same patch.
  controls:
    - A bow with one long end
    - A wooden peg at the crown
    - A coil that slips round on the others
    - A soft blister in the tar
  circles:
    A: The straw is wound round something with corners.
    B: Three raps bring the warm patch to your knuckles.
    C: You can lead the warmth up the coils, a ring at a time.
    D: It has gathered under the peg, and the bow has come undone.
    E: The tar is softening and starting to run.
    F: It is hot all over, and straws are snapping one after another.

- name: Kid glove
  description: >-
    A grey kid glove, buttoned at the wrist and firmly filled. It has six fingers. However often you count, you cannot
    decide which is the extra one.
  controls:
    - Three pearl buttons, one of them cold
    - A ring that can be felt beneath the leather
    - A thumb that folds across the palm
    - A loose thread at the tip of one finger
  circles:
    A: The joints all bend, and in both directions.
    B: Fold one finger down, and another rises.
    C: It copies your own hand, a little better each time.
    D: It lies open, offering to shake on it.
    E: The fingers have begun to drum.
    F: It has made a fist, and the seams are going.

- name: Lead plummet
  description: >-
    A builder's plumb bob as large as a turnip, on a yard of greasy cord. It hangs a few degrees off the vertical, and
    has done so in every country where it has been tried.
  controls:
    - A collar that unscrews
    - Seven knots that slide along the cord
    - A steel point that presses in
    - A dent made for a left thumb
  circles:
    A: The lead has been poured round something lighter.
    B: Each knot that you move changes the slant.
    C: It swings in a slow figure with five corners.
    D: For the first time it hangs straight, and everything else looks crooked.
    E: The cord is rising towards the level.
    F: It stands straight out, quivering, and whatever it points at is getting closer.

- name: Sealed jar
  description: >-
    A tall museum jar, stopped with pitch and full of brown fog. The label has been soaked off. Whatever is in there
    keeps to the side away from you.
  controls:
    - A glass knob on the stopper
    - A wire that passes through the pitch
    - A thumb-sized flaw in the wall
    - A zinc band round the foot
  circles:
    A: The fog turns when the band does.
    B: A clear streak follows your finger down the side.
    C: The wire twitches, and is twitched back.
    D: Something small and pale has been laid against the flaw, opposite your thumb.
    E: The pitch is lifting at one edge.
    F: The jar is perfectly clear, and perfectly empty.

- name: Mahogany post
  description: >-
    The top two feet of a mahogany post, sawn off roughly and ending in a ball. The polish has been worn through by a
    hand that gripped it from directly above.
  controls:
    - A ball that turns with a squeak
    - An ivory button let into the top
    - A carved acorn that pulls out
    - A wedge in the sawn end
  circles:
    A: The rings in the sawn end are not in order.
    B: There is one way to hold it that makes it weigh nothing.
    C: The ball goes round thirteen clicks, each lower than the last.
    D: Your fingers have slid into the worn places, and they fit.
    E: It shakes at intervals, as if under a heavy tread.
    F: The tread is much faster, and nearly here.

- name: Salt loaf
  description: >-
    A cottage loaf of grey rock salt, hard as a kerbstone, with an iron skewer through it. One side has been licked
    smooth.
  controls:
    - A skewer with a ring at the end
    - A topknot that lifts and turns
    - A cross cut in the crust
    - A black seed set in the base
  circles:
    A: There is a darker shape at the middle, curled up.
    B: The skewer slides freely, and comes out longer than it went in.
    C: With the topknot turned, the cross opens a little.
    D: It gives under your hands like new bread.
    E: Crumbs are jumping off it and stinging your face.
    F: It is rising.

- name: Tin ear of wheat
  description: >-
    A votive offering in stamped tin, as tall as a walking stick, of the kind hung up in thanks. Each grain has a lid,
    with lashes.
  controls:
    - A stem that telescopes
    - One long whisker that can be plucked
    - A faded ribbon through a slot
    - A grain near the top that will not shut
  circles:
    A: The grains are hinged, and the hinges have been oiled lately.
    B: Run a finger up it, and they flutter.
    C: They open in pairs from the bottom, looking elsewhere.
    D: All are open, and lowered respectfully.
    E: It is bending in a wind that you cannot feel.
    F: Every grain is staring at a spot just behind you.

- name: Upholstered stone
  description: >-
    A boulder the size of a hatbox, which someone has padded and covered in buttoned green velvet. The work is loving.
    It has been re-covered at least four times, because it wears through from within.
  controls:
    - A button sunk deeper than the rest
    - A tassel on a chain
    - A row of hooks and eyes
    - A bald patch in the nap
  circles:
    A: The buttons are sewn right through the stone.
    B: Brushed against the nap, it tenses.
    C: Each hook that you undo lets it settle into an easier shape.
    D: It has rolled over, and is offering the bald patch.
    E: Horsehair is working out at the seams.
    F: The buttons are flying off, and what shows beneath is not stone.

- name: Handless clock
  description: >-
    A slate mantel clock with neither hands nor numerals. It does not go. Every so often it does something else, and
    afterwards you feel that you have missed a remark.
  controls:
    - A bare spindle in the middle of the face
    - Two keyholes, one of them stuffed with wool
    - A little door at the back
    - A pillar that twists
  circles:
    A: Behind the little door is a smaller door.
    B: The spindle resists, as though the hands were still on it.
    C: You can feel them now, and there are three.
    D: They meet at the top, and the whole case draws itself up.
    E: Something unseen is whirling fast enough to stir your hair.
    F: The slate is flaking, and it is about to strike.

- name: Willow cocoon
  description: >-
    A tight, tapering shape in peeled willow, about as long as an arm. It was woven round something that has since got
    out, without breaking a single strand.
  controls:
    - A red withy among the white
    - A bone toggle at the narrow end
    - A band of weave that slides
    - A gap that admits one finger
  circles:
    A: The willow is still green under your nail.
    B: Squeezed in the middle, it lengthens and takes hold.
    C: The red withy can be coaxed along, over two and under one.
    D: The weave has closed up evenly, and it no longer feels empty.
    E: It is writhing, with a creak like a laundry basket.
    F: Rods are whipping loose and feeling about for something to go round.

- name: Ring of blank keys
  description: >-
    Nine iron keys on a ring with no join. None has been cut, yet all are worn, as though turned every day in something
    soft.
  controls:
    - A key that is always on top
    - A hollow key with a pin inside
    - A leather fob, chewed
    - A swelling that travels round the ring
  circles:
    A: They hang in the same order however you shake them.
    B: The third will turn in the empty air, against a spring.
    C: Six have turned, and they stay where you left them.
    D: The ninth slides into nothing, right up to the bow.
    E: One of them is being turned from the other side.
    F: All nine are rattling, and the air round them is starting to give.

- name: Porcelain stopper
  description: >-
    A white glazed plug as broad as a cartwheel's hub, on a foot of snapped chain. The underside is covered in tiny
    scratches. Nobody knows what it came out of, or whether that has been seen to.
  controls:
    - A brass ring that folds flat
    - One link of the chain that opens
    - A perished rubber rim
    - A blue maker's dot that sinks
  circles:
    A: It clings to any flat surface, and comes away with a kiss.
    B: The chain stiffens a link at a time as you wind it.
    C: The crazing in the glaze has drawn together into a ring.
    D: It is seated firmly on nothing at all, with the brass ring standing up.
    E: Dust and small objects are sliding towards it.
    F: It is bumping up and down, and there are new scratches.

- name: Plaster corner
  description: >-
    A piece of white moulding where three edges meet, light enough to carry under one arm. Each of its angles is a
    right angle. There are four of them.
  controls:
    - A plaster rosette that revolves
    - A picture hook
    - A flap of old distemper
    - A crack that can be pinched shut
  circles:
    A: A finger run along one edge takes too long to arrive.
    B: With one eye closed, you can see which angle is the spare.
    C: It folds along the crack without breaking.
    D: You can reach into the fourth angle up to the elbow, and there is a handle.
    E: There are five now.
    F: Every straight line in sight is bending in towards it.

- name: Darning egg
  description: >-
    A boxwood egg on a handle, black with use, with part of a grey sock still sewn to it. The darn has been darned so
    often that it is thicker than a fist, and it is not all wool.
  controls:
    - A needle left in the work
    - A handle that unscrews
    - A hanging end of red worsted
    - A pewter thimble, stitched in
  circles:
    A: The darns go down in layers, each in a different hand.
    B: The needle will only go in at certain places.
    C: Draw the red end, and the whole mass turns on the egg.
    D: One stitch is wanting, and the needle is threaded.
    E: A hole has opened, and it is deeper than the egg.
    F: The hole is running, out past the edge of the wool.

- name: Pewter jelly mould
  description: >-
    A fluted kitchen mould as big as a bowler hat, dull with age. The outside is a castle. The hollow is the shape of
    something else, and people who feel round it put it down.
  controls:
    - A turret that screws down
    - A hanging loop, worn thin
    - One flute deeper than its neighbours
    - A plug of solder that has never quite set
  circles:
    A: It is deeper inside than it is tall.
    B: The flutes pass under your thumb in a different order each time round.
    C: With the turret down, the hollow begins to fill with a kind of firmness.
    D: It is ready to be turned out.
    E: It is quivering, though pewter should not.
    F: The castle is losing its shape, and taking the other one.

- name: Leather globe
  description: >-
    A schoolroom globe on a short stand, covered in stitched brown leather. There are no countries on it. One place has
    been pointed at so often that it is nearly worn through.
  controls:
    - A brass finial at the pole
    - A seam that is laced instead of sewn
    - A meridian that slides in its slot
    - A drawing pin with a green head
  circles:
    A: However it is spun, it stops with the worn place towards you.
    B: The meridian catches at five points, and the leather puckers at each.
    C: It turns by itself now, and waits for you at the seams.
    D: The worn place has come to rest under your finger, and presses back.
    E: It has come up in gooseflesh.
    F: It is holding quite still, and everything else has begun to turn.

- name: Bone spinning top
  description: >-
    A top the size of a cabbage, turned from one piece of bone and painted with faded bands. It stands upright on its
    point without spinning. The auctioneer thought that it might be going very slowly.
  controls:
    - A plunger in the crown
    - A blue band that slips round
    - A stub of whipcord in a hole
    - An iron point that can be drawn out
  circles:
    A: Pushed over, it gets up when nobody is looking.
    B: The bands move at different speeds, and one goes backwards.
    C: Each stroke of the plunger brings another band into line.
    D: The bands agree, and it leans a little, for you to take it.
    E: It has begun to wobble.
    F: It is going round the party in narrowing circles, and scoring a groove.

- name: Papered brick
  description: >-
    A common brick, wrapped as neatly as a present in layer upon layer of nursery paper. The top layer has clowns on it.
    On the one beneath, the clowns are nearer.
  controls:
    - A corner that has been picked at
    - A blister that moves when pressed
    - A tack through all the layers
    - A clown who faces the wrong way
  circles:
    A: The paste is still wet, all the way down.
    B: The blister can be herded along the pattern.
    C: With the tack out, the layers turn like pages.
    D: The last layer is plain, with a space in it the size of your hand.
    E: The paper is peeling itself, in long, thoughtful strips.
    F: There is one layer left, and it is all eye.
