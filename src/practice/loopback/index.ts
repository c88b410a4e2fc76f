export { snowflake } from './snowflake.ts';
