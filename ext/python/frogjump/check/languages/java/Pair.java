// LeetCode supplies this class of JavaFX, which no JDK has.
package javafx.util;

@SuppressWarnings({"serial", "overrides"})
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) {
    super(key, value);
  }

  // An entry's own is key ^ value, which is the same for far too many states.
  @Override
  public int hashCode() {
    return java.util.Objects.hashCode(getKey()) * 2003 + java.util.Objects.hashCode(getValue());
  }
}
