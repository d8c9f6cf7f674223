# Calls a student's function with the rolls: see ../callers.hpp.
# Nothing here is at the top level, where the student's names are.
module GraderCaller
  MARK = "\x1e".freeze

  # Its last expression, and then the lambdas and methods that it names, the latest first.
  def self.functions_in(path)
    scope = TOPLEVEL_BINDING
    constants = Object.constants
    last = scope.eval(File.read(path), path)
    values = values_in(Object, Object.constants - constants, path) +
             scope.local_variables.sort.map { |name| scope.local_variable_get(name) }
    methods = (Object.private_instance_methods(false) + Object.public_instance_methods(false))
              .map { |name| scope.receiver.method(name) }
    methods += [scope.receiver, *values.grep(Module)].flat_map { |owner| methods_of(owner) }
    own = (values.grep(Proc) + methods).select { |one| one.source_location&.first == path }
    ([last].grep(Proc) + own.sort_by { |one| [one.source_location.last, one.to_s] }.reverse).uniq
  end

  # Of these constants, and of those within the student's own modules.
  def self.values_in(owner, names, path)
    names.select { |name| owner.const_source_location(name)&.first == path }.flat_map do |name|
      value = owner.const_get(name)
      is_inner = value.is_a?(Module) && value.name.to_s.split("::").last == name.to_s && value != owner
      [value, *(is_inner ? values_in(value, value.constants(false), path) : [])]
    end
  end

  # Its own, and those of its objects if one can be made from nothing.
  def self.methods_of(owner)
    methods = owner.singleton_methods(false).map { |name| owner.method(name) }
    return methods unless owner.is_a?(Module)

    object = owner.is_a?(Class) ? owner.new : Object.new.extend(owner)
    methods + owner.public_instance_methods(false).map { |name| object.method(name) }
  rescue StandardError
    methods
  end

  def self.calls_to(function)
    kinds = function.parameters.map(&:first)
    return [->(rolls) { function.call(*rolls) }] if kinds == [:rest]

    kinds.empty? || kinds.count(:req) > 1 ? [] : [function]
  end

  def self.written(value)
    value.is_a?(Enumerable) ? value.to_a.map { |item| written(item) }.join(" ") : value.to_s
  end

  def self.main
    request, text, name = $stdin.read.lines(chomp: true)
    index, shape = request.split
    strings = text.split
    rolls = { "ints" => strings.map(&:to_i), "strings" => strings, "text" => text,
              "lists" => strings.map { |roll| roll.chars.map(&:to_i) } }[shape]
    call = functions_in(File.join(__dir__, name)).flat_map { |one| calls_to(one) }[index.to_i]
    return unless call

    $stdout.sync = true
    print MARK
    returned = written(call.call(rolls))
    print MARK, returned, MARK, written(rolls)
  end
end

GraderCaller.main
