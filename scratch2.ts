import { searchBot } from 'tapete/bots';
import { blackjack as g } from './docs/examples/games/blackjack';
import { cheat as c } from './docs/examples/games/cheat';
const b=searchBot(g,{seed:1,iterations:60});
const show=(l:any)=>l.slice(0,4).map((x:any)=>JSON.stringify(Object.values(x.action))+x.value.toFixed(1)+'/'+x.visits).join(' ');
for (const seed of [1,2]){let s=g.setup({players:1,seed,rounds:6});
while(!g.result(s)){const v=g.view(s,0);const a=b.analyse(v);if(v.phase=='betting')console.log(v.chips,show(a));s=g.reduce(s,a[0].action)}}
let s=c.setup({players:4,seed:1,limit:30});const cb=searchBot(c,{seed:1,iterations:60});
while(!c.result(s)){const p=c.activePlayers(s)[0];const v=c.view(s,p);let a:any=v.legalActions[Math.floor(Math.random()*v.legalActions.length)];if(!p){const an=cb.analyse(v);console.log(v.due,v.legalActions.length,v.hands.map(h=>h.length),show(an));a=an[0].action};s=c.reduce(s,a)}
