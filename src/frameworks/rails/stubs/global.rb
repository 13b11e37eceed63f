# A class that includes `others` has methods that a repository may add, so only those listed count as the library's.
class Object
  %i[present? blank? in? presence].each { define_method(it) {} }
end
class String
  %i[squish truncate truncate_words parameterize pluralize singularize titleize humanize underscore camelize dasherize
     demodulize classify indent remove first last html_safe strip_heredoc].each { define_method(it) { "" } }
  %i[to_time in_time_zone].each { define_method(it) { Time.new } }
  def to_date = Date.new
end
class Numeric
  %i[second seconds minute minutes hour hours day days week weeks month months year years].each do |unit|
    define_method(unit) { ActiveSupport::Duration.new }
  end
end
class Array
  def to_sentence = ""
  %i[compact_blank excluding including without].each { define_method(it) { self } }
  def self.wrap = []
end
class Hash
  %i[with_indifferent_access symbolize_keys stringify_keys deep_symbolize_keys deep_stringify_keys deep_merge
     reverse_merge compact_blank].each { define_method(it) { self } }
  def to_query = ""
end
class Time
  def self.current = Time.new
  def self.zone = ActiveSupport::TimeZone.new
  %i[in_time_zone change advance ago since beginning_of_day end_of_day beginning_of_hour beginning_of_week
     beginning_of_month end_of_month beginning_of_year yesterday tomorrow].each { define_method(it) { self } }
  def to_fs = ""
end
class Date
  def self.current = Date.new
end

module Rails
  extend self
  def application = Application.new
  def configuration = Application::Configuration.new
  def env = ActiveSupport::EnvironmentInquirer.new
  def logger = ActiveSupport::BroadcastLogger.new
  def cache = ActiveSupport::Cache::Store.new
  def root = Pathname.new
  def public_path = Pathname.new
  class Application
    include others
    def self.config = Configuration.new
    def config = Configuration.new
    def credentials = ActiveSupport::EncryptedConfiguration.new
    %i[configure routes config_for eager_load! initialize! load_tasks load_seed load_server executor reloader
       message_verifier key_generator secret_key_base].each { define_method(it) {} }
    class Configuration
      %i[action_cable action_controller action_dispatch action_mailbox action_mailer action_view active_job active_record
         active_storage active_support assets i18n public_file_server x].each do |part|
        define_method(part) { ActiveSupport::OrderedOptions.new }
      end
      def middleware = Rails::Configuration::MiddlewareStackProxy.new
    end
  end
end

module ActiveSupport
  class Duration
    %i[ago from_now since until before after].each { define_method(it) { Time.new } }
    %i[+ - * /].each { define_method(it) { self } }
  end
  class TimeZone
    %i[now parse local at].each { define_method(it) { Time.new } }
    def today = Date.new
  end
  class TestCase; end
  module Testing
    module TimeHelpers
      %i[travel travel_to travel_back freeze_time unfreeze_time].each { define_method(it) {} }
    end
  end
end

module ActiveModel
  class Errors
    %i[[] full_messages full_messages_for].each { define_method(it) { [""] } }
    def messages = {}
  end
end

module ActiveRecord
  class Base
    def errors = ActiveModel::Errors.new
    def attributes = {}
    def id; end
    class << self
      def connection = ActiveRecord::ConnectionAdapters::AbstractAdapter.new
      def table_name = ""
      def to_sql = ""
      %i[pluck ids].each { define_method(it) { [] } }
    end
  end
  module ConnectionAdapters
    module SchemaStatements
      def create_table = yield(ConnectionAdapters::TableDefinition.new)
      def create_join_table = yield(ConnectionAdapters::TableDefinition.new)
      def change_table = yield(ConnectionAdapters::Table.new)
    end
  end
  class Migration
    include ConnectionAdapters::SchemaStatements
    extend ConnectionAdapters::SchemaStatements
    def reversible = yield(Migration::ReversibleBlockHelper.new)
  end
  class Schema < Migration; end
end

module ActionDispatch
  class Request
    %i[path fullpath original_fullpath url original_url host domain protocol remote_ip ip user_agent referer referrer
       request_method query_string raw_post].each { define_method(it) { "" } }
    %i[env params query_parameters request_parameters path_parameters session_options].each { define_method(it) { {} } }
    def headers = ActionDispatch::Http::Headers.new
    def format = Mime::Type.new
  end
  class Response
    %i[body location content_type media_type].each { define_method(it) { "" } }
    def status = 0
    def headers = {}
  end
  module TestProcess
    def request = Request.new
    def response = Response.new
    def session = Request::Session.new
    def flash = ActionDispatch::Flash::FlashHash.new
    def cookies = ActionDispatch::Cookies::CookieJar.new
  end
  module Integration
    module RequestHelpers
      %i[get post put patch delete head follow_redirect!].each { define_method(it) {} }
    end
  end
  class IntegrationTest < ActiveSupport::TestCase
    include TestProcess
  end
  class SystemTestCase < ActiveSupport::TestCase
    def page = Capybara::Session.new
  end
end

module ActionController
  class Metal
    def request = ActionDispatch::Request.new
    def response = ActionDispatch::Response.new
    def params = Parameters.new
    def session = ActionDispatch::Request::Session.new
    def headers = {}
    def logger = Rails.logger
    %i[action_name controller_name controller_path].each { define_method(it) { "" } }
  end
  class API < Metal; end
  class Base < Metal
    def flash = ActionDispatch::Flash::FlashHash.new
    def cookies = ActionDispatch::Cookies::CookieJar.new
    def respond_to = yield(ActionController::MimeResponds::Collector.new)
  end
  class Parameters
    %i[require permit permit! expect slice except merge].each { define_method(it) { self } }
    %i[to_h to_unsafe_h].each { define_method(it) { {} } }
  end
  class TestCase < ActiveSupport::TestCase
    include ActionDispatch::TestProcess
  end
end

module ActionMailer
  class Base
    def mail = ActionMailer::MessageDelivery.new
    def self.with = new
    def self.deliveries = [Mail::Message.new]
  end
  class TestCase < ActiveSupport::TestCase; end
end

module ActiveJob
  class Base
    def logger = Rails.logger
  end
  class TestCase < ActiveSupport::TestCase; end
end

module ActionView
  module Helpers
    include others
    %i[content_tag link_to button_to mail_to image_tag raw safe_join sanitize strip_tags simple_format capture h
       html_escape pluralize truncate word_wrap highlight excerpt time_ago_in_words distance_of_time_in_words
       number_with_delimiter number_with_precision number_to_currency number_to_human number_to_human_size
       number_to_percentage url_for asset_path image_path image_url dom_id class_names t l render].each do |helper|
      define_method(helper) { "" }
    end
    %i[concat content_for content_for? current_page? form_with form_for].each { define_method(it) {} }
    class FormBuilder; end
    def tag = Helpers::TagHelper::TagBuilder.new
    def request = ActionDispatch::Request.new
    def params = ActionController::Parameters.new
    def flash = ActionDispatch::Flash::FlashHash.new
  end
  class TestCase < ActiveSupport::TestCase; end
end
