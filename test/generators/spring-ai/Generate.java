import java.time.LocalDate;
import java.util.*;
import org.springframework.ai.tool.annotation.ToolParam;
import org.springframework.ai.util.json.schema.JsonSchemaGenerator;

/** Prints a tool list whose input schemas come from Spring AI. */
public class Generate {
  enum Size { small, large }

  record Parcel(Size size, double weight, @ToolParam(required = false) Size wrapping) {}

  record Transport(
      String mode, @ToolParam(required = false) String seat, @ToolParam(required = false) Integer coach) {}

  record Folder(String name, @ToolParam(required = false) List<Folder> children) {}

  interface Tools {
    void ship(
        UUID id,
        LocalDate day,
        List<Parcel> parcels,
        Transport transport,
        @ToolParam(required = false) String note,
        @ToolParam(required = false) Set<String> tags,
        @ToolParam(required = false) Map<String, Long> counts,
        @ToolParam(required = false) double[] position);

    void folder(String name, @ToolParam(required = false) List<Folder> children);

    void move(Folder folder, String target);
  }

  public static void main(String[] args) {
    var tools =
        Arrays.stream(Tools.class.getMethods())
            .map(tool -> "{\"name\":\"%s\",\"inputSchema\":%s}"
                .formatted(tool.getName(), JsonSchemaGenerator.generateForMethodInput(tool)))
            .sorted()
            .toList();
    System.out.println("{\"tools\":" + tools + "}");
  }
}
