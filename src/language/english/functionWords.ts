/** Words that carry no topic. Other languages lose nothing by having no list: their words all count. */
export const FUNCTION_WORDS = new Set(
  `a an the and or but if then so as at by for from in into of on onto to with is are was were be been being am
  it its this that these those there here i me my we us our you your they them their he she his her do does did
  have has had will would shall should can could may might must need needs want wants also just very really any
  some each every all both than too such what which who when where how why while about up out per via not no
  never cannot without don doesn isn aren won shouldn mustn didn haven hasn wasn couldn wouldn s t ll re ve d m let please`.split(
    /\s+/,
  ),
);
