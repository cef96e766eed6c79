// The teacher's deck, as the editor holds it.

/** A step of a lesson file. With `builds`, it goes on with the step before it. */
interface DeckSlide extends Partial<Omit<WrittenStep, "answer" | "formulas">> {
  id: string;
  builds?: boolean;
  answer?: Partial<QuizAnswer>[];
  formulas?: (string | Formula)[] | null;
}

interface DeckDraft {
  title: string;
  summary: string;
  slides: DeckSlide[];
  /** The digest of the file that was last downloaded. */
  downloaded?: string;
}

/** What the editor has to say, and the link that it has copied. */
interface DeckStatus {
  text?: string;
  warning?: boolean;
  link?: string;
}

/** What a slide's form needs of the editor. */
interface SlideEditor {
  host: Host;
  hasPicture: boolean;
  /** `focus` is the label of a field that is to get it. */
  edit(fields: Partial<DeckSlide>, focus?: string): void;
  picture(): Promise<string | undefined>;
}
