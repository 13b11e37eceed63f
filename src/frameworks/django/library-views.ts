/** What the views of Django, REST framework and some common applications implement, by the names of their classes. */

const FORM = "get post put";
const ACTIONS: Readonly<Record<string, string>> = {
  List: "list",
  Create: "create",
  Retrieve: "retrieve",
  Update: "update partial_update",
  Destroy: "destroy",
};
const VERBS: Readonly<Record<string, string>> = {
  List: "get",
  Create: "post",
  Retrieve: "get",
  Update: "put patch",
  Destroy: "delete",
};

const VIEWS: readonly (readonly [RegExp, string])[] = [
  [/^django\..*\.RedirectView$/, "get post put patch delete"],
  [/^django\..*\.LogoutView$/, "post"],
  [/^django\..*\.(?:Base)?DeleteView$/, "get post delete"],
  [/^django\..*\.DeletionMixin$/, "post delete"],
  [/^django\..*\.(?:Base|Process)?(?:Form|Create|Update|Login|Password(?:Change|Reset|ResetConfirm))View$/, FORM],
  [/^(?:django\..*\.View|rest_framework\..*\.(?:(?:Generic)?APIView|(?:Generic)?ViewSet))$/, ""],
  [/^django\..*(?:View|Catalog)$/, "get"],
  [/^(?:django_filters|django_tables2|drf_spectacular)\..*View$/, "get"],
  [/^rest_framework(?:_simplejwt\.views\.Token\w+View|\..*\.ObtainAuthToken)$/, "post"],
  [/^rest_framework\..*\.APIRootView$/, "get"],
  [/^rest_framework\..*\.ModelViewSet$/, Object.values(ACTIONS).join(" ")],
  [/^rest_framework\..*\.ReadOnlyModelViewSet$/, "list retrieve"],
];

/** The methods that answer requests. Nothing for what seems to be a view, but is not known. */
export function methodsOfLibraryClass(name: string): string[] | undefined {
  const known = VIEWS.find(([pattern]) => pattern.test(name))?.[1];
  if (known !== undefined) return known.split(" ");
  const [, words, kind] = /^rest_framework\..*\.(\w+)(APIView|ModelMixin)$/.exec(name) ?? [];
  const table = kind === "APIView" ? VERBS : ACTIONS;
  if (words) return words.split(/(?=[A-Z])/).flatMap((word) => table[word]?.split(" ") ?? []);
  return /View(?:Set)?$/.test(name) ? undefined : [];
}
