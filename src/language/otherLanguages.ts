// The little that is known of languages other than English and Korean: how to spot them, agree, refuse and shrug.

/** Other letters, or the commonest words of languages that often do without them. */
export const OTHER_LANGUAGE =
  /[^\P{L}a-z가-힣ㄱ-ㅣ]|\b(der|das|und|eine?[nm]?|nicht|wird|el|los|las|una|que|les|une|est|dans|het|een|niet|che|gli|uma|yang|untuk)\b/iu;

export const SHRUG_PHRASES = [
  '不知道|不清楚|随便|隨便|无所谓|以后再说|わから(ない|ん)|わかりません|分か(らない|りません)|どうでもいい|なんでもいい|お任せ',
  'no (lo )?sé|^no se$|ni idea|da igual|não sei|tanto faz|sais pas|aucune idée|peu importe|keine ahnung|weiß (ich |es )?nicht|^(ist )?(mir )?egal$|non (lo )?so$',
  'не знаю|без понятия|вс[её] равно|неважно',
];

/** Listed whole, since splitting Chinese and Japanese into words needs a dictionary that is slow to load. */
export const FILLER = ['sí', 'oui', 'ja', 'да', 'нет', 'はい', 'いいえ', '好', '是', '的'];

export const YES = 'はい|是|sí|oui|ja|да';
export const NO = 'いいえ|不是|non|nein|нет';
export const NEGATION = /ない|ません|不/;
