/** The common methods that Action View gives every view. A call of one is external, unless a helper redefines it. */
export const BUILT_IN_HELPERS = `action_name asset_path asset_url audio_tag auto_discovery_link_tag button_tag button_to
  cache cache_if cache_unless capture check_box_tag class_names collection_select concat content_for content_for?
  content_tag controller controller_name controller_path cookies csp_meta_tag csrf_meta_tags current_page? cycle debug
  distance_of_time_in_words dom_class dom_id email_field_tag escape_javascript excerpt favicon_link_tag field_set_tag
  fields_for file_field_tag flash form_for form_tag form_with h headers hidden_field_tag highlight html_escape image_path
  image_tag image_url j javascript_include_tag javascript_tag l label_tag link_to link_to_if link_to_unless
  link_to_unless_current local_assigns localize mail_to number_field_tag number_to_currency number_to_human
  number_to_human_size number_to_percentage number_with_delimiter number_with_precision options_for_select
  options_from_collection_for_select params password_field_tag pluralize provide radio_button_tag raw render request
  response safe_join sanitize search_field_tag select_tag session simple_format strip_tags stylesheet_link_tag submit_tag
  t tag text_area_tag text_field_tag time_ago_in_words time_tag translate truncate url_for video_tag word_wrap`;
