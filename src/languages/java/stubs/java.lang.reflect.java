import java.lang.annotation.Annotation;
interface Type { default String getTypeName() {} }
interface ParameterizedType extends Type { Type[] getActualTypeArguments(); Type getRawType(); Type getOwnerType(); }
interface GenericArrayType extends Type { Type getGenericComponentType(); }
interface WildcardType extends Type { Type[] getUpperBounds(); Type[] getLowerBounds(); }
interface TypeVariable<D> extends Type, AnnotatedElement { Type[] getBounds(); }
interface AnnotatedElement { <A> A getAnnotation(Class<A> type); Annotation[] getAnnotations(); }
interface Member { String getName(); Class<?> getDeclaringClass(); int getModifiers(); }
class AccessibleObject implements AnnotatedElement {}
class Executable extends AccessibleObject implements Member { Class<?>[] getParameterTypes(); }
final class Field extends AccessibleObject implements Member {
  Class<?> getType(); Type getGenericType(); Object get(Object o);
}
final class Method extends Executable {
  Class<?> getReturnType(); Type getGenericReturnType(); Object invoke(Object... o);
}
final class Constructor<T> extends Executable { T newInstance(Object... o); }
