import { topicWords } from '../words';

/** What software does, and what people do with it. */
export const ACTIONS = topicWords(
  `show display list print render appear disappear hide highlight return respond redirect exit fail succeed reject
  refuse accept allow deny block warn report log record create generate produce write read save store load
  delete remove clear reset restore update edit rename move copy merge split sort filter search find match count
  calculate convert parse validate verify send receive notify remind upload download import export sync
  open close start stop pause resume retry cancel expire lock unlock enable disable toggle switch select click
  tap press type enter submit scan browse view see stay remain survive contain include skip mark assign approve
  charge refund buy book reserve renew borrow register invite share publish post schedule track
  run install crash throw pass compile reproduce support limit attach archive play score encrypt cache`,
);

export const RULE_WORDS = /\b(must|should|never|only|cannot|when|if|unless)\b/i;
