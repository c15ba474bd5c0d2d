import { dts } from 'rolldown-plugin-dts';
import { engineBuild } from '../../rolldown.base.js';

export default engineBuild(dts);
