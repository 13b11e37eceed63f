/** What a template is given by whoever renders it. A framework answers these, going by where the template lies. */

export const VIEW_STYLE = "view";

/** The specifier of the value that calls without a receiver go to. */
export const HELPERS = "helpers";

/** The specifier of the value whose instance variables the template reads. */
export const ASSIGNS = "assigns";
