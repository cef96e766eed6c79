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

/** What a slide's form needs of the editor. */
interface SlideEditor {
  host: Host;
  hasPicture(): boolean;
  editSlide(id: string, fields: Partial<DeckSlide>, focus?: string): void;
  picture(): Promise<string | undefined>;
}
