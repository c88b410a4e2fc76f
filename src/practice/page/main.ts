import type { Named } from '../wire.ts';
import { fillIn, press } from './acts.ts';
import { startComposer } from './composer.ts';
import { setup, sit } from './connection.ts';
import { confirmLoss } from './dialogs.ts';
import { required } from './dom.ts';
import { clearPosts, showPosts } from './feed.ts';
import { memory } from './memory.ts';
import { greet, offerMysteries } from './mysteries.ts';
import { ignoreRepeatedPresses } from './repeats.ts';
import { tabs } from './select.ts';

// The seat and the channel are in the address, as in `#player-1/camp`, so that a reload keeps them.
const slugOf = ({ name }: Named) => name.toLowerCase().replace(' ', '-');
const inAddress = (list: Named[]) => list.find((each) => location.hash.split(/[#/]/).includes(slugOf(each)));

let place = {
  person: inAddress(setup.people) ?? setup.firstSeat,
  channel: inAddress(setup.channels) ?? setup.channels[0],
};

function move(change: Partial<typeof place>): void {
  place = { ...place, ...change };
  const { person, channel } = place;
  history.replaceState(null, '', `#${slugOf(person)}/${slugOf(channel)}`);
  required('h1').textContent = channel.name;
  clearPosts();
  sit(person, channel, (posts) => {
    greet(posts);
    showPosts(posts);
  });
}

async function startOver(): Promise<void> {
  const warning = 'This deletes every artifact, character and message at the practice table, in both channels.';
  if (await confirmLoss('Start over?', warning, 'Delete and start over')) await press({ kind: 'start-over' });
}

required('#seats').append(...tabs('seat', setup.people, place.person, (person) => move({ person })));
required('#channels').append(...tabs('channel', setup.channels, place.channel, (channel) => move({ channel })));
required('#start-over').onclick = startOver;
ignoreRepeatedPresses();
offerMysteries();
startComposer();
move({});
if (memory.openForm) void fillIn(memory.openForm.form, memory.openForm.values);
