// Views, as Preact takes them. See dom/view.js.

interface VNode {
  props: Record<string, unknown>;
}

/** What stands on the page. A boolean, null or undefined stands for nothing. */
type View = VNode | string | boolean | null | undefined | View[];

type Handler<E, Kind extends Event> = (event: Kind & { currentTarget: E }) => void;

/** An element's attributes and listeners. */
type Props = Record<string, unknown>;

/** Those that know their element. */
interface PropsOf<E> extends Props {
  ref?: { current: E | null } | ((element: E | null) => unknown);
  onClick?: Handler<E, MouseEvent>;
  onChange?: Handler<E, Event>;
  onInput?: Handler<E, Event>;
  onToggle?: Handler<E, Event>;
  onKeyDown?: Handler<E, KeyboardEvent>;
  onPointerUp?: Handler<E, PointerEvent>;
}

/** A control that is made from its description in the Frame. */
type ControlView<Spec> = (props: { store: Store; spec: Spec }) => View;
