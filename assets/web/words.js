// @ts-check
// What the page says before the game can speak for itself.

/** @typedef {{loading: string, starting: string, failed: string, stopped: string, retry: string, paste: string}} Words */

/** @type {Record<string, Words>} */
const languages = {
  en: {
    loading: "Loading…", starting: "Starting…", retry: "Try again", paste: "Paste here:",
    failed: "The game could not be loaded.", stopped: "The game has stopped. It needs a browser with WebGL 2.",
  },
  fr: {
    loading: "Chargement…", starting: "Démarrage…", retry: "Réessayer", paste: "Collez ici :",
    failed: "Le jeu n’a pas pu être chargé.", stopped: "Le jeu s’est arrêté. Il lui faut un navigateur avec WebGL 2.",
  },
  pt: {
    loading: "Carregando…", starting: "Iniciando…", retry: "Tentar de novo", paste: "Cole aqui:",
    failed: "Não foi possível carregar o jogo.", stopped: "O jogo parou. Ele precisa de um navegador com WebGL 2.",
  },
  es: {
    loading: "Cargando…", starting: "Iniciando…", retry: "Reintentar", paste: "Pega aquí:",
    failed: "No se ha podido cargar el juego.", stopped: "El juego se ha detenido. Necesita un navegador con WebGL 2.",
  },
};

export const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in languages) ?? "en";
export const words = languages[language];
