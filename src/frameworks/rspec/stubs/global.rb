# A class that includes `others` has methods that a repository may add, so only those listed count as the library's.
module RSpec
  extend self
  def configure = yield(Core::Configuration.new)
  module Core
    class ExampleGroup
      include others
      include Matchers, Mocks::ExampleMethods, FactoryBot::Syntax::Methods, Capybara::DSL
      %i[describe context feature xdescribe xcontext it its specify example scenario xit fit xscenario before after around
         background skip pending shared_examples shared_examples_for shared_context it_behaves_like include_examples
         include_context aggregate_failures].each { define_method(it) {} }
    end
  end
  module Matchers
    %i[expect is_expected].each { define_method(it) { RSpec::Expectations::ExpectationTarget.new } }
    %i[eq eql equal be be_a be_an be_within be_between match match_array contain_exactly include start_with end_with
       cover exist all satisfy respond_to have_attributes raise_error raise_exception throw_symbol change output
       yield_control yield_with_args a_kind_of an_instance_of a_string_including a_string_matching
       a_hash_including].each { define_method(it) { BuiltIn::BaseMatcher.new } }
    module BuiltIn
      class BaseMatcher
        %i[by by_at_least by_at_most from to of and or with exactly at_least at_most times once twice
           with_message to_stdout to_stderr].each { define_method(it) { self } }
      end
    end
  end
  module Mocks
    module ExampleMethods
      %i[allow allow_any_instance_of].each { define_method(it) { Mocks::AllowanceTarget.new } }
      def expect_any_instance_of = Mocks::AnyInstanceExpectationTarget.new
      %i[receive receive_messages receive_message_chain have_received].each { define_method(it) { MessageExpectation.new } }
      %i[double instance_double class_double spy instance_spy stub_const hide_const anything any_args no_args
         hash_including array_including kind_of instance_of].each { define_method(it) {} }
    end
    class MessageExpectation
      %i[with and_return and_raise and_yield and_call_original and_wrap_original once twice exactly at_least at_most
         times never ordered].each { define_method(it) { self } }
    end
  end
  module Rails
    module RailsExampleGroup
      include others
      include Matchers, ActionDispatch::TestProcess, ActionDispatch::Integration::RequestHelpers
      include ActiveSupport::Testing::TimeHelpers
    end
    module Matchers
      %i[redirect_to render_template route_to have_enqueued_job have_enqueued_mail have_been_enqueued].each do |matcher|
        define_method(matcher) { RSpec::Matchers::BuiltIn::BaseMatcher.new }
      end
    end
  end
end

module Capybara
  module DSL
    def page = Capybara::Session.new
    %i[visit click_on click_link click_button fill_in check uncheck choose select attach_file within accept_confirm
       save_and_open_page].each { define_method(it) {} }
    %i[current_path current_url].each { define_method(it) { "" } }
    %i[find find_field find_link find_button].each { define_method(it) { Capybara::Node::Element.new } }
  end
end
