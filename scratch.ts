import { simulate, searchBot } from 'tapete/bots';
import { GALLERY } from './test/support/gallery';
const only=process.argv.slice(2);
for (const {name,game,options} of GALLERY as any) { if(only.length&&!only.includes(name))continue; try {
 const c=process.cpuUsage();
 const r:any=simulate(game,options,{games:name=='klondike'?12:30,seed:1,bots:[searchBot(game,{seed:1,iterations:300})]});
 console.log(name,r.wins,r.scores,r.lengths,r.endings,process.cpuUsage(c).user/1e6);}catch(e){console.log(name,e)}
}
