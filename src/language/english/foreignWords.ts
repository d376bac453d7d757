/** The commonest words of English, and verbs that open a request. */
export const ENGLISH_WORDS: ReadonlySet<string> = new Set(
  `the and of to for with that this is are be it when should must from by on not can we our i my their
  add let make build create fix show allow support rename remove`.split(/\s+/),
);

/** The same for other languages in Latin letters, less those that English has too. */
export const FOREIGN_WORDS: ReadonlySet<string> = new Set(
  `der das und ein eine einen einem einer nicht wird werden für zum zur soll sollen ich wir mit von hinzufügen erstellen
  el los las una unos del que para por con quiero agregar añadir crear
  le les une des du est dans pour avec aux je nous ajouter créer
  het een niet voor van naar toevoegen che gli della delle di il aggiungere aggiungi
  um uma não ao aos dos adicionar criar yang untuk dan dengan tambahkan
  och att för ett till og ikke się dla nie jest dodaj dodać için bir ve ekle của và cho thêm`.split(/\s+/),
);
