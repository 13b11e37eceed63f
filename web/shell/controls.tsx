/** The small parts that the toolbar and the panels are made of. */
import type { ComponentChildren } from "preact";
import { ICONS, type IconName } from "./icons.ts";

export function Icon({ name }: { readonly name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  readonly icon?: IconName;
  /** Names a button that has only an icon. */
  readonly label?: string;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly children?: ComponentChildren;
  onClick(event: MouseEvent): void;
}

export function Button({ icon, label, primary, disabled, children, onClick }: ButtonProps) {
  const style = children === undefined ? "button bare" : primary ? "button primary" : "button";
  return (
    <button type="button" class={style} aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface SegmentsProps<T> {
  readonly label: string;
  readonly options: readonly { readonly value: T; readonly label: string; readonly icon?: IconName }[];
  readonly value: T;
  onChange(value: T): void;
}

/** A choice of one among a few, all in sight. */
export function Segments<T>({ label, options, value, onChange }: SegmentsProps<T>) {
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.label} title={option.label}>
          <input
            type="radio"
            name={label}
            aria-label={option.label}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.icon && <Icon name={option.icon} />}
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ label, isOn, onChange }: SwitchProps) {
  return (
    <button type="button" class="switch" role="switch" aria-checked={isOn} onClick={() => onChange(!isOn)}>
      {label}
    </button>
  );
}

interface EmptyProps {
  readonly icon: IconName;
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** Says why there is nothing to show, and what to do about it. */
export function Empty({ icon, title, children }: EmptyProps) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Failure({ message }: { readonly message: string }) {
  return (
    <p class="failure" role="alert">
      <Icon name="warning" />
      <span>
        <Prose text={message} />
      </span>
    </p>
  );
}

/** Sets what a message has between backticks as code. */
export function Prose({ text }: { readonly text: string }) {
  return (
    <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>
  );
}

/** Fades in late, so that a quick answer shows no flicker. */
export function Loading({ label = "Loading" }: { readonly label?: string }) {
  return <div class="loading" role="progressbar" aria-label={label} />;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
