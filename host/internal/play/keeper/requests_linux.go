package keeper

import (
	"encoding/binary"
	"fmt"
	"net/netip"
	"os"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// databasePorts are where pools keep connections busy with heartbeats: PostgreSQL, MySQL, Redis, MongoDB, AMQP and Kafka.
var databasePorts = []int{5432, 3306, 6379, 27017, 5672, 9092}

// Requests lists the requests that the agent has open, but for those to the given ports on loopback.
func (p *Process) Requests(except ...int) (open []Request) {
	owned := map[string]bool{}
	for _, pid := range descendants(p.keeper.Process.Pid) {
		dir := fmt.Sprintf("/proc/%d/fd/", pid)
		entries, _ := os.ReadDir(dir) // It may have ended.
		for _, entry := range entries {
			target, _ := os.Readlink(dir + entry.Name()) // It may have been closed.
			owned[target] = true
		}
	}
	sockets := slices.DeleteFunc(append(tcpSockets(unix.AF_INET), tcpSockets(unix.AF_INET6)...), func(s socket) bool {
		return !owned[fmt.Sprintf("socket:[%d]", s.inode)]
	})
	listening := map[uint16]bool{}
	for _, s := range sockets {
		listening[s.localPort] = listening[s.localPort] || s.state == unix.BPF_TCP_LISTEN
	}
	for _, s := range sockets {
		port := int(s.remote.Port())
		if listening[s.localPort] || slices.Contains(databasePorts, port) || s.remote.Addr().IsLoopback() && slices.Contains(except, port) {
			continue
		}
		if waiting, doubtful := s.awaitsReply(); waiting {
			open = append(open, Request{s.remote.String(), doubtful})
		}
	}
	return open
}

type socket struct {
	state     uint8
	localPort uint16
	remote    netip.AddrPort
	inode     uint32
	info      unix.TCPInfo
}

// awaitsReply goes by who spoke last, and when, since the traffic itself cannot be read.
func (s socket) awaitsReply() (waiting, doubtful bool) {
	const shortestTLSHandshake = 700
	sinceSent, sinceReceived := time.Duration(s.info.Last_data_sent)*time.Millisecond, time.Duration(s.info.Last_data_recv)*time.Millisecond
	exchange := 2*time.Duration(s.info.Rtt)*time.Microsecond + 50*time.Millisecond
	switch answeredAfter := sinceSent - sinceReceived; {
	case s.state == unix.BPF_TCP_SYN_SENT:
		return true, true
	case s.info.Data_segs_out == 0:
		return false, false
	case s.info.Bytes_received == 0 || answeredAfter < -exchange:
		return true, false
	case answeredAfter > exchange: // A reply is over, unless it is still streaming in.
		return sinceReceived < time.Second, false
	default:
		// Both spoke at once. It may be a request straight after a reply, or TLS's session tickets straight after a request.
		return s.info.Data_segs_out > 1 && (answeredAfter <= 0 || s.info.Bytes_received > shortestTLSHandshake), true
	}
}

// diagMessage is the kernel's inet_diag_msg.
type diagMessage struct {
	Family, State, _, _   uint8
	LocalPort, RemotePort [2]byte
	_                     [16]byte
	Remote                [16]byte
	_                     [7]uint32
	Inode                 uint32
}

// tcpSockets asks the kernel as ss does: see sock_diag(7). A kernel that will not say gives none.
func tcpSockets(family uint8) (sockets []socket) {
	const infoAttribute = 2
	link, err := unix.Socket(unix.AF_NETLINK, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, unix.NETLINK_SOCK_DIAG)
	if err != nil {
		return nil
	}
	defer unix.Close(link)
	request := struct {
		Header                          unix.NlMsghdr
		Family, Protocol, Extensions, _ uint8
		States                          uint32
		_                               [48]byte
	}{
		Family: family, Protocol: unix.IPPROTO_TCP, Extensions: 1 << (infoAttribute - 1),
		States: 1<<unix.BPF_TCP_ESTABLISHED | 1<<unix.BPF_TCP_SYN_SENT | 1<<unix.BPF_TCP_LISTEN,
	}
	request.Header = unix.NlMsghdr{Len: uint32(binary.Size(request)), Type: unix.SOCK_DIAG_BY_FAMILY, Flags: unix.NLM_F_REQUEST | unix.NLM_F_DUMP}
	encoded, _ := binary.Append(nil, binary.NativeEndian, request) // Its size is fixed.
	if _, err := unix.Write(link, encoded); err != nil {
		return nil
	}
	for buffer := make([]byte, 64<<10); ; {
		size, err := unix.Read(link, buffer)
		if err != nil {
			return sockets
		}
		messages, _ := syscall.ParseNetlinkMessage(buffer[:size]) // The kernel's messages are whole.
		for _, message := range messages {
			var found diagMessage
			used, err := binary.Decode(message.Data, binary.NativeEndian, &found)
			if message.Header.Type != unix.SOCK_DIAG_BY_FAMILY || err != nil {
				return sockets
			}
			sockets = append(sockets, found.socket(attribute(message.Data[used:], infoAttribute)))
		}
	}
}

func (m diagMessage) socket(info []byte) socket {
	address := netip.AddrFrom16(m.Remote).Unmap()
	if m.Family == unix.AF_INET {
		address = netip.AddrFrom4([4]byte(m.Remote[:4]))
	}
	s := socket{
		state: m.State, inode: m.Inode, localPort: binary.BigEndian.Uint16(m.LocalPort[:]),
		remote: netip.AddrPortFrom(address, binary.BigEndian.Uint16(m.RemotePort[:])),
	}
	padded := make([]byte, unix.SizeofTCPInfo) // An older kernel knows fewer fields.
	copy(padded, info)
	_, _ = binary.Decode(padded, binary.NativeEndian, &s.info) // The size is right.
	return s
}

func attribute(attributes []byte, wanted uint16) []byte {
	for len(attributes) >= unix.SizeofRtAttr {
		length, kind := int(binary.NativeEndian.Uint16(attributes)), binary.NativeEndian.Uint16(attributes[2:])
		if length < unix.SizeofRtAttr || length > len(attributes) {
			break
		}
		if kind == wanted {
			return attributes[unix.SizeofRtAttr:length]
		}
		attributes = attributes[min((length+3)&^3, len(attributes)):]
	}
	return nil
}
