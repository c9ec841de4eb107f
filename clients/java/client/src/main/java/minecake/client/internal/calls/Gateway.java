package minecake.client.internal.calls;

import java.net.URI;
import java.util.regex.Pattern;

/** Where the gateway is, and the key to it. This is no record, which would print the key. */
public final class Gateway {
  private static final Pattern KEY = Pattern.compile("[!-~]+");

  private final String url;
  private final String key;

  private Gateway(String url, String key) {
    this.url = url;
    this.key = key;
  }

  /** Takes both as people paste them, with spaces around or a last slash. */
  public static Gateway of(String url, String key) {
    String base = url.strip().replaceAll("/+$", "");
    boolean isHttp = base.startsWith("http://") || base.startsWith("https://");
    if (!isHttp || URI.create(base).getHost() == null) {
      throw new IllegalArgumentException(
          "the gateway's URL looks like http://127.0.0.1:8470, and not like '" + url + "'");
    }
    if (!KEY.matcher(key.strip()).matches()) {
      throw new IllegalArgumentException("the key is empty, or has a space or an accent in it");
    }
    return new Gateway(base, key.strip());
  }

  URI callUri(String method) {
    return URI.create(url + "/" + method);
  }

  public URI streamUri() {
    return URI.create(url.replaceFirst("http", "ws") + "/v1/stream");
  }

  public String authorization() {
    return "Bearer " + key;
  }

  @Override
  public String toString() {
    return url;
  }
}
