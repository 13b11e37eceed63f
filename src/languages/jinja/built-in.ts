/** What Jinja, Django and Flask give to every template, or in the libraries that they ship. */
import { wordSet } from "../conventions.ts";

/** Tags that call nothing. So do those that start with `end`. */
export const STATEMENTS = wordSet(`autoescape block blocktrans blocktranslate break call continue csrf_token cycle debug
  do elif else empty extends firstof for if ifchanged include language localize localtime lorem now partial partialdef
  plural pluralize regroup resetcycle set spaceless templatetag timezone widthratio with`);

export const TAGS = wordSet(`cache get_available_languages get_current_language get_current_language_bidi
  get_current_timezone get_language_info get_media_prefix get_static_prefix querystring static trans translate url`);

export const FILTERS =
  wordSet(`abs add addslashes apnumber attr batch capfirst capitalize center count cut d date default
  default_if_none dictsort dictsortreversed divisibleby e escape escapejs escapeseq filesizeformat first float floatformat
  force_escape forceescape format get_digit groupby indent int intcomma intword iriencode items join json_script last
  length linebreaks linebreaksbr linenumbers list ljust localize localtime lower make_list map max min naturalday
  naturaltime ordinal phone2numeric pluralize pprint random reject rejectattr replace reverse rjust round safe safeseq
  select selectattr slice slugify sort string stringformat striptags sum time timesince timeuntil timezone title tojson
  trim truncate truncatechars truncatechars_html truncatewords truncatewords_html unique unlocalize unordered_list upper
  urlencode urlize urlizetrunc utc wordcount wordwrap xmlattr yesno`);

export const FUNCTIONS =
  wordSet(`_ caller cycler dict get_flashed_messages gettext joiner lipsum namespace ngettext range
  super url_for`);

/** Variables whose members are the engine's own. */
export const VARIABLES = wordSet("block forloop loop perms");
