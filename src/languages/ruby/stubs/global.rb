class Object
  %i[nil? is_a? kind_of? instance_of? respond_to? equal? frozen? freeze dup clone tap then itself object_id
     instance_variable_get instance_variable_set].each { define_method(it) {} }
end
class String
  %i[+ * % [] slice strip lstrip rstrip strip! chomp chop sub gsub sub! gsub! tr delete delete_prefix delete_suffix squeeze
     downcase upcase capitalize swapcase reverse center ljust rjust succ encode force_encoding scrub b byteslice concat
     prepend insert unicode_normalize].each { define_method(it) { "" } }
  %i[split lines chars partition rpartition].each { define_method(it) { [""] } }
  %i[bytesize count index rindex ord hex].each { define_method(it) { 0 } }
  def bytes = [0]
  def scan = []
  def match = MatchData.new
end
class Regexp
  def match = MatchData.new
  def self.escape = ""
  def self.union = //
end
class MatchData
  %i[[] pre_match post_match].each { define_method(it) { "" } }
  def captures = [""]
end
class Numeric
  %i[+ - * / % abs round floor ceil clamp].each { define_method(it) { self } }
end
class Integer < Numeric
  def times = [0]
  def upto = [0]
  def chr = ""
end
class Float < Numeric; end
class Array
  %i[+ - | & << push append unshift prepend concat sort! sort_by! uniq! compact! reverse! rotate].each { define_method(it) { self } }
  %i[count index].each { define_method(it) { 0 } }
  %i[flatten flat_map zip product].each { define_method(it) { [] } }
  def join = ""
  def pack = ""
end
class Hash
  %i[merge merge! slice except compact select reject transform_keys].each { define_method(it) { self } }
  def transform_values = {}
  def keys = []
end
class Time
  class << self
    %i[now at utc local parse iso8601].each { define_method(it) { Time.new } }
  end
  %i[+ utc localtime getlocal].each { define_method(it) { self } }
  %i[strftime iso8601 httpdate rfc2822 xmlschema].each { define_method(it) { "" } }
  %i[year month day hour min sec wday].each { define_method(it) { 0 } }
  def to_date = Date.new
end
class Date
  class << self
    %i[today parse strptime].each { define_method(it) { Date.new } }
  end
  %i[strftime iso8601].each { define_method(it) { "" } }
  def to_time = Time.new
end
class Pathname
  %i[+ / join parent dirname basename expand_path realpath relative_path_from].each { define_method(it) { self } }
  %i[glob children].each { define_method(it) { [self] } }
  def read = ""
end
class File
  class << self
    %i[read binread join basename dirname extname expand_path].each { define_method(it) { "" } }
    def readlines = [""]
    def open = yield(File.new)
  end
  def read = ""
end
class StandardError
  def message = ""
  def backtrace = [""]
end
