module FactoryBot
  module Syntax
    module Methods
      %i[create build build_stubbed create_list build_list build_stubbed_list create_pair attributes_for
         generate].each { define_method(it) {} }
    end
  end
  class DefinitionProxy
    # The block of an attribute may call the record's other attributes, so only these count as the library's.
    include others
    include Syntax::Methods
    %i[factory trait traits_for_enum sequence transient association add_attribute after before callback initialize_with
       to_create skip_create].each { define_method(it) {} }
  end
end
