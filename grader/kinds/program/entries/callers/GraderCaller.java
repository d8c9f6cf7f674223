import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Calls a student's method or lambda with the rolls: see ../callers.hpp. */
final class GraderCaller {
  private static final String MARK = "\u001e";

  /** {@code holder} is the field that holds the lambda; null for a method. */
  private record Call(Class<?> owner, Field holder, Method method, Type parameter) {
    Object with(Object rolls) throws ReflectiveOperationException {
      Object target = null;
      if (!Modifier.isStatic(holder != null ? holder.getModifiers() : method.getModifiers())) {
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        target = constructor.newInstance();
      }
      if (holder != null) {
        holder.setAccessible(true);
        target = holder.get(target);
      }
      method.setAccessible(true);
      return method.invoke(target, rolls);
    }
  }

  private GraderCaller() {}

  public static void main(String[] arguments) throws Throwable {
    String[] lines = new String(System.in.readAllBytes(), StandardCharsets.UTF_8).split("\n");
    String[] request = lines[0].split(" ");
    List<Call> calls = new ArrayList<>();
    addCalls(GraderAnswer.class, calls);
    calls.removeIf(call -> classOf(call.parameter).isPrimitive());
    // One that takes a string is likelier to be a helper.
    calls.sort(Comparator.comparing(call -> (call.parameter == String.class) + call.toString()));
    int index = Integer.parseInt(request[0]);
    if (index >= calls.size()) {
      return;
    }
    Object rolls = make(calls.get(index).parameter, lines[1], " ", request[1]);
    System.out.print(MARK);
    System.out.flush();
    try {
      String returned = written(calls.get(index).with(rolls));
      System.out.print(
          MARK + returned + MARK + (rolls instanceof BaseStream ? "" : written(rolls)));
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }

  private static void addCalls(Class<?> owner, List<Call> calls) {
    for (Method method : owner.getDeclaredMethods()) {
      if (method.getParameterCount() == 1 && !method.isSynthetic()
          && !Modifier.isAbstract(method.getModifiers()) && !method.getName().equals("main")) {
        calls.add(new Call(owner, null, method, method.getGenericParameterTypes()[0]));
      }
    }
    for (Field field : owner.getDeclaredFields()) {
      List<Method> open = Arrays.stream(field.getType().getMethods())
                              .filter(method -> Modifier.isAbstract(method.getModifiers()))
                              .toList();
      if (open.size() == 1 && open.get(0).getParameterCount() == 1) {
        Type parameter = open.get(0).getGenericParameterTypes()[0];
        calls.add(new Call(owner, field, open.get(0),
            parameter instanceof TypeVariable ? itemOf(field.getGenericType()) : parameter));
      }
    }
    for (Class<?> inner : owner.getDeclaredClasses()) {
      addCalls(inner, calls);
    }
  }

  /** The list, a roll or a die. {@code separator} is between its parts. */
  private static Object make(Type type, String text, String separator, String shape) {
    Class<?> wanted = classOf(type);
    if (wanted == Object.class && separator.isEmpty()) {
      boolean isList = shape.equals("lists") && text.length() > 1;
      wanted = isList ? int[].class : shape.equals("strings") ? String.class : int.class;
    }
    if (wanted == String.class) {
      return text;
    }
    if (wanted == char.class || wanted == Character.class) {
      return text.charAt(0);
    }
    if (wanted == long.class || wanted == Long.class) {
      return Long.valueOf(text);
    }
    if (wanted == int.class || wanted == Integer.class) {
      return Integer.valueOf(text);
    }
    Type item = wanted == int[].class || wanted == IntStream.class ? int.class : itemOf(type);
    List<Object> items = wanted == LinkedList.class ? new LinkedList<>() : new ArrayList<>();
    for (String part : text.split(separator)) {
      items.add(make(item, part, "", shape));
    }
    if (wanted.isArray()) {
      Object array = Array.newInstance(wanted.getComponentType(), items.size());
      IntStream.range(0, items.size()).forEach(i -> Array.set(array, i, items.get(i)));
      return array;
    }
    if (wanted == IntStream.class) {
      return items.stream().mapToInt(Integer.class ::cast);
    }
    return wanted == Stream.class ? items.stream() : items;
  }

  private static Class<?> classOf(Type type) {
    if (type instanceof GenericArrayType array) {
      return classOf(array.getGenericComponentType()).arrayType();
    }
    Type raw = type instanceof ParameterizedType generic ? generic.getRawType() : type;
    return raw instanceof Class<?> plain ? plain : Object.class;
  }

  private static Type itemOf(Type type) {
    if (type instanceof ParameterizedType generic) {
      return generic.getActualTypeArguments()[0];
    }
    if (type instanceof GenericArrayType array) {
      return array.getGenericComponentType();
    }
    return classOf(type).isArray() ? classOf(type).getComponentType() : Object.class;
  }

  private static String written(Object value) {
    Iterator<?> items;
    if (value instanceof Iterable<?> iterable) {
      items = iterable.iterator();
    } else if (value instanceof BaseStream<?, ?> stream) {
      items = stream.iterator();
    } else if (value != null && value.getClass().isArray()) {
      items =
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).iterator();
    } else {
      return value == null ? "" : value.toString();
    }
    StringBuilder text = new StringBuilder();
    items.forEachRemaining(item -> text.append(written(item)).append(' '));
    return text.toString();
  }
}
