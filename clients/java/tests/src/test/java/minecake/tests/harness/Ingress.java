package minecake.tests.harness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A reverse proxy in front of the gateway, which misbehaves when it is told to. */
public final class Ingress implements AutoCloseable {
  /** This is field 1999 with the number 1, which no message has. */
  public static final String UNKNOWN_FIELD = "\u00f8|\u0001";

  private static final Pattern LENGTH = Pattern.compile("(?i)content-length: (\\d+)");

  private final ServerSocket listener = new ServerSocket(0, 512, InetAddress.getLoopbackAddress());
  private final int gatewayPort;
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final Map<String, Queue<Integer>> ownAnswers = new ConcurrentHashMap<>();
  private final AtomicInteger streams = new AtomicInteger();
  private final AtomicInteger lostMessages = new AtomicInteger();
  private volatile OutputStream stream;
  private volatile boolean isDown;
  private volatile boolean losesAnswers;
  private volatile boolean addsFields;

  public Ingress(String gatewayUrl) throws IOException {
    gatewayPort = URI.create(gatewayUrl).getPort();
    inBackground(
        () -> {
          while (true) {
            Socket client = listener.accept();
            inBackground(() -> serve(client));
          }
        });
  }

  public String url() {
    return "http://127.0.0.1:" + listener.getLocalPort();
  }

  /** Passes the next calls of this method on, but answers each with an error page of its own. */
  public Queue<Integer> answerItself(String method, Integer... statuses) {
    ownAnswers.put(method, new ConcurrentLinkedQueue<>(List.of(statuses)));
    return ownAnswers.get(method);
  }

  /** Passes everything on to the gateway, and nothing back, until the next cut. */
  public void loseAnswers() {
    losesAnswers = true;
  }

  public int lostMessages() {
    return lostMessages.get();
  }

  public int streams() {
    return streams.get();
  }

  /** Adds an unknown field to every frame and every answer, as a newer backend might. */
  public void addFields() {
    addsFields = true;
  }

  public void cut() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
    losesAnswers = false;
  }

  /** Cuts every connection, and answers new ones with 502. */
  public void goDown() throws IOException {
    isDown = true;
    cut();
  }

  public void comeBack() {
    isDown = false;
  }

  /** Sends the game server a frame that the gateway did not. */
  public void inject(byte[] frame) throws IOException {
    writeFrame(stream, 0x82, frame);
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cut();
  }

  private void serve(Socket client) throws IOException {
    sockets.add(client);
    try (client) {
      client.setTcpNoDelay(true);
      var in = new DataInputStream(new BufferedInputStream(client.getInputStream()));
      boolean isOpen = true;
      while (isOpen) {
        isOpen = serveRequest(in, client.getOutputStream());
      }
    } finally {
      sockets.remove(client);
    }
  }

  private boolean serveRequest(DataInputStream in, OutputStream out) throws IOException {
    String head = headOf(in);
    String body = bodyOf(head, in);
    if (isDown) {
      return writePage(out, 502);
    }
    try (var gateway = new Socket(InetAddress.getLoopbackAddress(), gatewayPort)) {
      gateway.setTcpNoDelay(true);
      gateway.getOutputStream().write((head + body).getBytes(ISO_8859_1));
      var back = new DataInputStream(new BufferedInputStream(gateway.getInputStream()));
      String answerHead = headOf(back);
      if (answerHead.startsWith("HTTP/1.1 101")) {
        out.write(answerHead.getBytes(ISO_8859_1));
        relayStream(in, out, gateway, back);
        return false;
      }
      return relayAnswer(head.split(" ", -1)[1], answerHead, bodyOf(answerHead, back), out);
    } catch (ConnectException refused) {
      return writePage(out, 502);
    }
  }

  private boolean relayAnswer(String path, String head, String body, OutputStream out)
      throws IOException {
    Queue<Integer> statuses = ownAnswers.get(path.substring(path.lastIndexOf('/') + 1));
    Integer status = statuses == null ? null : statuses.poll();
    if (status != null) {
      return writePage(out, status);
    }
    if (losesAnswers) {
      lostMessages.incrementAndGet();
      return true;
    }
    String sent = addsFields && head.startsWith("HTTP/1.1 200") ? body + UNKNOWN_FIELD : body;
    String sized = LENGTH.matcher(head).replaceFirst("Content-Length: " + sent.length());
    out.write((sized + sent).getBytes(ISO_8859_1));
    return true;
  }

  private void relayStream(
      DataInputStream in, OutputStream out, Socket gateway, DataInputStream back)
      throws IOException {
    stream = out;
    streams.incrementAndGet();
    inBackground(
        () -> {
          try (gateway) {
            in.transferTo(gateway.getOutputStream());
          }
        });
    while (true) {
      int kind = back.readUnsignedByte();
      int size = back.readUnsignedByte();
      size = size == 126 ? back.readUnsignedShort() : size == 127 ? (int) back.readLong() : size;
      var frame = new ByteArrayOutputStream();
      frame.writeBytes(back.readNBytes(size));
      if (addsFields && kind == 0x82) {
        frame.writeBytes(UNKNOWN_FIELD.getBytes(ISO_8859_1));
      }
      if (losesAnswers) {
        lostMessages.incrementAndGet();
      } else {
        writeFrame(out, kind, frame.toByteArray());
      }
    }
  }

  private synchronized void writeFrame(OutputStream out, int kind, byte[] content)
      throws IOException {
    ByteBuffer frame = ByteBuffer.allocate(content.length + 10).put((byte) kind);
    if (content.length < 126) {
      frame.put((byte) content.length);
    } else if (content.length < 65536) {
      frame.put((byte) 126).putShort((short) content.length);
    } else {
      frame.put((byte) 127).putLong(content.length);
    }
    out.write(frame.put(content).array(), 0, frame.position());
  }

  private static boolean writePage(OutputStream out, int status) throws IOException {
    String page = "<html><h1>" + status + "</h1></html>";
    String head = "HTTP/1.1 %d No\r\nContent-Type: text/html\r\nContent-Length: %d\r\n\r\n";
    out.write((head.formatted(status, page.length()) + page).getBytes(ISO_8859_1));
    return true;
  }

  private static String headOf(DataInputStream in) throws IOException {
    var head = new StringBuilder();
    while (head.indexOf("\r\n\r\n", Math.max(0, head.length() - 4)) < 0) {
      head.append((char) in.readUnsignedByte());
    }
    return head.toString();
  }

  private static String bodyOf(String head, DataInputStream in) throws IOException {
    Matcher length = LENGTH.matcher(head);
    var body = new byte[length.find() ? Integer.parseInt(length.group(1)) : 0];
    in.readFully(body);
    return new String(body, ISO_8859_1);
  }

  private interface Job {
    void run() throws IOException;
  }

  private static void inBackground(Job job) {
    var thread =
        new Thread(
            () -> {
              try {
                job.run();
              } catch (IOException closed) {
                // Every job ends this way, when one side closes or is cut.
              }
            });
    thread.setDaemon(true);
    thread.start();
  }
}
