package karst.formats.edges;

import static karst.formats.edges.EdgeTexts.read;
import static karst.formats.edges.EdgeTexts.spelled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import karst.formats.EdgeList;
import karst.formats.FormatException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnMappingTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Source,Target,Id/a,b,7/b,c,8                                    | a-b:1 b-c:1
            from,to,road,year/a,b,66,1999                                   | a-b:1
            origen,destino,id_tramo/a,b,10                                  | a-b:1
            from,to,IdRuta,IDTRAMO/a,b,10,11                                | a-b:1
            from,to,idle_time/a,b,10                                        | a-b:10
            from,to,is_paved/a,b,0/b,c,1                                    | a-b:1 b-c:1
            from,to,paved,Zeit/a,b,0,4/b,c,1,5                              | a-b:4 b-c:5
            from,to,value/a,b,0/b,c,1/c,d,2                                 | a-b:0 b-c:1 c-d:2
            from,to,toll/a,b,0/b,c,1                                        | a-b:0 b-c:1
            from,to,max_weight,minutes/a,b,40,5                             | a-b:5
            minutes,from,to/5,a,b                                           | a-b:5
            from,to,x1,y1,x2,y2,minutes/a,b,0,0,3,4,50                      | a-b:50
            from,to,from_x,from_y,to_x,to_y/a,b,0,0,3,4                     | a-b:5
            from,to,length,weight/a,b,100,1                                 | a-b:1
            u,v,key,length,speed_kph,travel_time/1,2,0,10,30,2              | 1-2:10
            from,to,climb,length_mi/a,b,300,1.2                             | a-b:1.2
            source,target,weight,name,type,lanes,speed/a,b,5,High St,x,2,30 | a-b:5
            Ort,Ziel,Zeit,p,q,r,s/A,B,7,0,0,3,4/B,C,,3,4,6,8                | A-B:7 B-C:5
            ant,bee,friend/bee,cat,foe                                      | ant-bee:1 bee-cat:1
            """)
    void weightIsFoundByItsHeading(String lines, String edges) throws IOException {
        assertThat(spelled(read(folder, lines, ""))).containsExactly(edges.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            city1,city2/A,B/B,C                            | A-B:1 B-C:1
            city1,city2/city2,Rome                         | city1-city2:1 city2-Rome:1
            room1,room2/room3,room4/room4,room5            | room1-room2:1 room3-room4:1 room4-room5:1
            Station A,Station B/Kew,Bank                   | Kew-Bank:1
            A,B/C,D/D,E                                    | A-B:1 C-D:1 D-E:1
            u,v,w/1,2,5                                    | 1-2:5
            x,y/1,2/2,3                                    | 1-2:1 2-3:1
            from,to/A,B/from,to/B,C                        | A-B:1 B-C:1
            minuten,stadt,nachbar/5,A,B/7,B,C              | A-B:5 B-C:7
            trail,junction,next,km/Ridge,A,B,1/Creek,B,C,2 | A-B:1 B-C:2
            who,whom,start,end/A,B,1.1.20,1.2.20/B,C,1.1.21,| A-B:1 B-C:1
            row,col,value/1,2,5/2,3,6                      | 1-2:5 2-3:6
            subject,predicate,object/a,knows,b/b,likes,c   | a-b:1 b-c:1
            FROMNODE,TONODE,LEN/1,2,3                      | 1-2:3
            `#java,#python,3/%c,#java,2`                   | #java-#python:3 %c-#java:2
            """)
    void headerIsToldFromAnEdge(String lines, String edges) throws IOException {
        assertThat(spelled(read(folder, lines, ""))).containsExactly(edges.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Source,Target,Type/a,b,Directed/b,c,Undirected/c,d,Mutual | a>b:1 b-c:1 c-d:1
            from,to,oneway/a,b,yes/b,c,no/c,d,/d,e,-1                 | a>b:1 b-c:1 c-d:1 e>d:1
            from;to;One-way?;km/a;b;WAHR;1,5/b;c;FALSCH;2             | a>b:1.5 b-c:2
            from,to,directed/a,b,1/b,c,0                              | a>b:1 b-c:1
            from,to,bidirectional/a,b,false/b,c,true                  | a>b:1 b-c:1
            from,to,direction/a,b,north/b,c,forward                   | a-b:1 b-c:1
            from,to,direction/a,b,forward/b,c,backward                | a>b:1 c>b:1
            from,to,direction/a,b,one/b,c,two                         | a>b:1 b-c:1
            from,to,directional/a,b,yes/b,c,no                        | a>b:1 b-c:1
            from,to,oneway/a,b,B/b,c,FT/c,d,TF                        | a-b:1 b>c:1 d>c:1
            u,v,cost,reverse_cost/1,2,1,-1/2,3,1,1/3,4,2,9/4,5,-1,3   | 1>2:1 2-3:1 3>4:2 4>3:9 5>4:3
            A->B/B<->C                                                | A>B:1 B-C:1
            a -> b;/b -- well-head;                                   | a>b:1 b-well-head:1
            A -> B: 5/B -> C: 2,5                                     | A>B:5 B>C:2.5
            A -> B 5/B -- C 2/C <- D 1                                | A>B:5 B-C:2 D>C:1
            """)
    void eachEdgeRunsAsItsRowSays(String lines, String edges) throws IOException {
        assertThat(spelled(read(folder, lines, ""))).containsExactly(edges.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 2/2  3 # a note/#3 4                                         | 1-2:1 2-3:1
            a b 2,5/b c 3                                                  | a-b:2.5 b-c:3
            A~~B~5/Longname~B~5                                            | A-B:5 Longname-B:5
            a b {'weight': np.float64(2.5), 'c': 'r, e: d', 'p': (1, 2)}   | a-b:2.5
            a,b,{'name': "it's", 'weight': 3}/b,c,{'weight': 4}            | a-b:3 b-c:4
            (1,2)/(2,3)                                                    | 1-2:1 2-3:1
            [[1, 2, 5],/ [2, 3, 6]]                                        | 1-2:5 2-3:6
            edges = [/  ('A', 'B,C'),/  ('B,C', "it's"),/]                 | A-B,C:1 B,C-it's:1
            [[0. 2. 0. 0.]/ [2. 0. 3. 0.]/ [0. 3. 0. 0.]/ [0. 0. 0. 0.]]   | 0-1:2 1-2:3
            (a),(b)/(b),c:                                                 | (a)-(b):1 (b)-c::1
            A-B/B-C                                                        | A-B:1 B-C:1
            A-B 5/B-C: 6                                                   | A-B:5 B-C:6
            Köln-Ulm: 5                                                    | Köln-Ulm:5
            A B: 5/B C: 6                                                  | A-B:5 B-C:6
            x-1,7/x-2,7                                                    | x-1-7:1 x-2-7:1
            (0,0) (0,1) {}                                                 | (0,0)-(0,1):1
            `# Directed graph: a.txt/# FromNodeId~ToNodeId/3~1`            | 3>1:1
            `# Undirected graph: a.txt/3~1`                                | 3-1:1
            `# source, target, id/0,1,7`                                   | 0-1:1
            % asym positive/% 2 3 3/1 2 4 1200/2 3 1 1201                  | 1>2:4 2>3:1
            % sym positive/1 2~4/2 3~5                                     | 1-2:4 2-3:5
            %%MatrixMarket matrix coordinate real general/3 3 1/2 1 4      | 2>1:4
            5 2/1 2 4/4 5 2                                                | 1-2:4 4-5:2
            8/2/4 5 0.35/4 7 0.37                                          | 4-5:0.35 4-7:0.37
            ,0,1,2/0,A,B,5/1,B,C,6                                         | A-B:5 B-C:6
            ,source,target/0,1,2.0/1,2,3.0                                 | 1-2:1 2-3:1
            "V1" "V2"/"1" 1 2/"2" 2 3/"3" 3 4                              | 1-2:1 2-3:1 3-4:1
            from,to,weight,note/A,B,1,"Lanes:/# 2 is closed"/B,C,2,5" pipe | A-B:1 B-C:2
            from,to/'=1+1,'tis                                             | =1+1-'tis:1
            """)
    void programsAreReadAsTheyWrite(String lines, String edges) throws IOException {
        assertThat(spelled(read(folder, lines, ""))).containsExactly(edges.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A,B,12,15/B,C,7,9 | --weight | weight=3 | A-B:12 B-C:7
            A,B,1,2,3,4,5/B,C,2,3,4,5,6/A,C,3,9,9,9,9 | --weight | weight=3 | A-B:1 B-C:2 A-C:3
            from,to,distance,cost/A,B,1,2 | --weight | weight=COST | A-B:2
            from,to,weight/A,B,heavy | --no-weight | unweighted | A-B:1
            from,to,km/A,B,1/B,C, | --default-weight | default=4 | A-B:1 B-C:4
            A,B,NA/C,D,1 | --default-weight | default=0 | A-B:0 C-D:1
            a b {'weight': 3}/b c {} | --default-weight | default=1 | a-b:3 b-c:1
            who,whom/Ann,Bob/Bob,Cy | --header | header=true | Ann-Bob:1 Bob-Cy:1
            Rom,Ulm/Ann,Bob/Bob,Cy | --no-header | header=false | Rom-Ulm:1 Ann-Bob:1 Bob-Cy:1
            5 2/1 2/2 3 | --header | header=true | 1-2:1 2-3:1
            pp,qq,rr,km/a,b,c,1 | --from-column | from=rr to=1 | c-a:1
            from,to,paved/a,b,0/b,c,1 | --no-weight | unweighted | a-b:1 b-c:1
            from,to,Maut/a,b,0/b,c,1/c,d,2 | --weight 3 | weight=3 | a-b:0 b-c:1 c-d:2
            from,to,Entfernung,max_weight/a,b,5,40 | --weight | weight=3 | a-b:5
            from,to,direction/a,b,1/b,c,2 | --oneway-column 3 | oneway=3 | a>b:1 b-c:1
            u,v,length,cost,reverse_cost/1,2,7,1,-1/2,3,8,1,2 | --weight | weight=length | 1>2:7 2-3:8
            1,A,B/2,B,C | --from-column | from=2 to=3 unweighted | A-B:1 B-C:1
            a,knows,b/c,knows,d | --from-column | from=1 to=3 unweighted | a-b:1 c-d:1
            from,to,oneway/a,b,maybe | --undirected | directed=false | a-b:1
            from,to,oneway,directed/a,b,no,yes | --oneway-column | oneway=directed | a>b:1
            """)
    void refusalNamesTheOptionThatSettlesIt(String lines, String flag, String options, String edges)
            throws IOException {
        assertThatThrownBy(() -> read(folder, lines, ""))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(flag);
        assertThat(spelled(read(folder, lines, options))).containsExactly(edges.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            from,to,weight/a,b,3             | from=to                   | b-a:3
            from,to,weight/a,b,3             | unweighted directed=true  | a>b:1
            from,to,Type,km/a,b,Undirected,3 | directed=true             | a>b:3
            from,to,Id/a,b,7                 | weight=id                 | a-b:7
            5,a,b/6,b,c                      | weight=1                  | a-b:5 b-c:6
            from,to/a,b                      | header=false              | from-to:1 a-b:1
            p sp 2 1/a 1 2 5                 | directed=false unweighted | 1-2:1
            """)
    void callerOverridesTheFile(String lines, String options, String edges) throws IOException {
        assertThat(spelled(read(folder, lines, options))).containsExactly(edges.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            from,to,km/a,b,1 | weight=miles | --weight 'miles' is not a column; the file has 'from', 'to' and 'km'
            a,b,1 | weight=4 | the file has no header, and columns 1 to 3
            from,to,km,km/a,b,1,2 | weight=km | may be column 3 or 4
            a,b,1 | from=1 to=1 | two options choose the same column
            from,to,weight/a,b,1,5 | `` | :2: the row has 4 fields, and the header 3
            New York Ulm/Ulm Rom | unweighted | :1: the row has 3 words, and another 2
            a b {'weight': 3}/b c {'weight': | `` | :2: the attributes do not end in }
            New York Ulm {} | `` | :1: expected two names
            x1,y1,x2,y2,length/0,0,3,4,5/3,4,6,0,5 | `` | are coordinates, and the ends of an edge need names
            from_row,from_col,to_row,to_col/0,0,0,1 | `` | are coordinates
            id,r1,c1,r2,c2,name/1,0,0,0,1,Elm | `` | are coordinates
            1,A,B/2,B,C | unweighted | give --from-column and --to-column
            1,A,B/2,B,C | from=2 to=3 | give --weight 1 or --no-weight
            Ulm Rom 63/Rom Kew 116/END OF INPUT | `` | :3: weight 'INPUT' is not a number; correct it, or remove the row
            from,to,oneway/a,b,F/b,c,T/c,d,B | `` | :4: 'B' in 'oneway'
            (0,0),(0,1)/(0,1),(1,1) | `` | :1: the brackets hold a separator
            [(1, 2), (2, 3)] | `` | :1: the brackets hold a separator
            a -> b -> c | unweighted | :1: expected one arrow
            Ann/Bob/Cy | `` | :1: the row has 1 field
            A: B/B: C | `` | an adjacency list
            1 -> 2,3/2 -> 3,4 | `` | an adjacency list
            1 A/2 B/#/1 2 | `` | Trivial Graph Format
            % bip unweighted/1 1 | `` | bipartite
            p sp 2 1/a 1 2 5 | weight=3 | this is a DIMACS file
            strict digraph "a b" {/a -> b/} | `` | DOT, which Karst only writes
            graph [/node [ | `` | this is GML
            <?xml version="1.0"?> | `` | GraphML
            """)
    void mistakeIsRefusedWithItsCause(String lines, String options, String message) {
        assertThatThrownBy(() -> read(folder, lines, options))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void interpretationNamesTheColumnsUsedAndUnused() throws IOException {
        EdgeList list = read(folder, "Trails/,start,end,name,oneway,minutes/0,a,b,Ridge,yes,5", "");

        assertThat(list.interpretation())
                .contains("edges from 'start' to 'end', weighted by 'minutes', one-way where 'oneway' says so;"
                        + " the table begins on line 2; unused: column 1 and 'name'");
    }

    @Test
    void plainFileNeedsNoInterpretation() throws IOException {
        assertThat(read(folder, "Source,Target,km/a,b,1", "").interpretation()).isEmpty();
        assertThat(read(folder, "a,b,1,0,0,3,4", "").interpretation()).isEmpty();
    }

    @Test
    void arcsAreTheWaysToTravel() throws IOException {
        EdgeList list = read(folder, "a -> b/b - c/c - c", "");

        assertThat(list.arcs().map(arc -> arc.from() + arc.to())).containsExactly("ab", "bc", "cb", "cc");
        assertThat(list.isDirected()).isFalse();
    }
}
